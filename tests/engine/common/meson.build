test_programs += {
  'name': 'engine/common',
  'sources': files('test_common.c'),
  'dependencies': engine_common_dep,
}
