breakout_lib = static_library('breakout',
  files(
    'autopilot.c', 'balls.c', 'bonuses.c', 'breakout.c', 'bricks.c', 'campaign.c', 'draft.c',
    'level.c', 'level_set.c', 'pictures.c', 'setup.c',
  ),
  dependencies: arcade_dep,
)
breakout_dep = declare_dependency(link_with: breakout_lib, dependencies: arcade_dep)
