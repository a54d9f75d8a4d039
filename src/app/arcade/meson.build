app_sources += files(
  'card.c', 'entries.c', 'frame-log.c', 'open-file.c', 'play-actions.c', 'play-page.c', 'play.c',
  'preferences.c', 'replay-page.c', 'scoreboard.c', 'scores-page.c', 'sdl.c', 'stage.c', 'words.c',
  'breakout/art.c', 'breakout/chooser.c', 'breakout/editor-grid.c', 'breakout/editor-palette.c',
  'breakout/editor.c', 'breakout/game.c', 'breakout/level-files.c', 'breakout/view.c',
  'input/keys.c', 'input/listener.c', 'input/pads.c',
  'picture/bursts.c', 'picture/collage.c', 'picture/glaze.c',
  'snake/body.c', 'snake/chooser.c', 'snake/game.c', 'snake/view.c',
  'sound/sound.c', 'sound/synth.c',
)
app_uses += [snake_dep, breakout_dep, dependency('sdl2', include_type: 'system'), math_dep]
