test_programs += {
  'name': 'arcade/replay',
  'sources': files('test_replay.c'),
  'dependencies': [snake_dep, breakout_dep],
}
