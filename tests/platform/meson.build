test_programs += {
  'name': 'platform/language',
  'sources': files('test_language.c'),
  'dependencies': platform_dep,
}
