<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xqf">
    <comment>XQF Xiangqi record</comment>
    <comment xml:lang="zh_CN">XQF 象棋棋谱</comment>
    <comment xml:lang="zh_TW">XQF 象棋棋譜</comment>
    <glob pattern="*.xqf"/>
  </mime-type>
  <mime-type type="application/x-ccbridge">
    <comment>CCBridge Xiangqi record</comment>
    <comment xml:lang="zh_CN">象棋桥棋谱</comment>
    <comment xml:lang="zh_TW">象棋橋棋譜</comment>
    <magic><match type="string" offset="0" value="CCBridge"/></magic>
    <glob pattern="*.cbr"/>
    <glob pattern="*.cbl"/>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Piskvork Gomoku record</comment>
    <comment xml:lang="zh_CN">Piskvork 五子棋棋谱</comment>
    <comment xml:lang="zh_TW">Piskvork 五子棋棋譜</comment>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib Renju library</comment>
    <comment xml:lang="zh_CN">RenLib 连珠棋谱库</comment>
    <comment xml:lang="zh_TW">RenLib 連珠棋譜庫</comment>
    <magic><match type="string" offset="0" value="\377RenLib\377"/></magic>
  </mime-type>
  <mime-type type="application/x-renjunet">
    <comment>RenjuNet database</comment>
    <comment xml:lang="zh_CN">RenjuNet 对局数据库</comment>
    <comment xml:lang="zh_TW">RenjuNet 對局資料庫</comment>
    <glob pattern="*.rif"/>
  </mime-type>
  <mime-type type="application/x-teahouse-replay">
    <comment>Teahouse replay</comment>
    <comment xml:lang="zh_CN">茶馆录像</comment>
    <comment xml:lang="zh_TW">茶館重播</comment>
    <glob pattern="*.replay"/>
  </mime-type>
</mime-info>
