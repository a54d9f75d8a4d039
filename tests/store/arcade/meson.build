test_programs += {
  'name': 'store/arcade',
  'sources': files('test_runs.c'),
  'dependencies': [store_dep, snake_dep, breakout_dep],
}
