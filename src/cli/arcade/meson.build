cli_sources += files('autoplay.c', 'autoplay_breakout.c', 'autoplay_snake.c', 'levels.c', 'replay.c')
cli_uses += [snake_dep, breakout_dep]
cli_commands += ['autoplay', 'levels', 'replay']
