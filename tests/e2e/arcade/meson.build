test_programs += {
  'name': 'e2e/arcade',
  'sources': files('test_arcade.c'),
  'dependencies': [e2e_dep, json_dep],
  'timeout': 400,
}
