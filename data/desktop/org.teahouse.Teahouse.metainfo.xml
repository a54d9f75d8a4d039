<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.teahouse.Teahouse</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Teahouse</name>
  <name xml:lang="zh_CN">茶馆</name>
  <name xml:lang="zh_TW">茶館</name>
  <summary>Play Gomoku, Xiangqi, Snake and Breakout</summary>
  <summary xml:lang="zh_CN">下五子棋、象棋，玩贪吃蛇和打砖块</summary>
  <summary xml:lang="zh_TW">下五子棋、象棋，玩貪食蛇和打磚塊</summary>
  <developer_name>The Teahouse authors</developer_name>
  <description>
    <p>Four games in one window, with no account and no network. Play Gomoku, Renju and Xiangqi
      against a friend or against the computer at ten levels, or take a break with Snake and
      Breakout. Every move is saved as you play, so each game waits where you left it.</p>
    <p xml:lang="zh_CN">一个窗口，四款游戏，无需账号，也无需联网。和朋友或十个等级的电脑下五子棋、连珠和象棋，累了就玩一局贪吃蛇或打砖块。每一步都随下随存，随时可以接着玩。</p>
    <p xml:lang="zh_TW">一個視窗，四款遊戲，不需要帳號，也不需要網路。和朋友或十個等級的電腦下五子棋、連珠和象棋，累了就玩一局貪食蛇或打磚塊。每一步都會自動儲存，隨時可以接著玩。</p>
  </description>
  <launchable type="desktop-id">org.teahouse.Teahouse.desktop</launchable>
  <translation type="gettext">teahouse</translation>
  <provides>
    <binary>teahouse</binary>
    <binary>teahouse-cli</binary>
    <binary>pbrain-teahouse</binary>
    <binary>teahouse-xiangqi</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
