test_programs += {
  'name': 'store/practice',
  'sources': files('test_practice.c'),
  'dependencies': store_dep,
}
