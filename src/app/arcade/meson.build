app_sources += files('sound/sound.c', 'sound/synth.c')
app_uses += [snake_dep, breakout_dep, dependency('sdl2', include_type: 'system'), math_dep]
