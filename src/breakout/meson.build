breakout_lib = static_library('breakout',
  files('balls.c', 'bonuses.c', 'breakout.c', 'bricks.c', 'level.c', 'level_set.c', 'setup.c'),
  dependencies: arcade_dep,
)
breakout_dep = declare_dependency(link_with: breakout_lib, dependencies: arcade_dep)
