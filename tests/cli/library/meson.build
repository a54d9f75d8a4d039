test_programs += {
  'name': 'cli/library',
  'sources': files('test_library.c'),
  'dependencies': cli_script_dep,
}
