cli_script_dep = declare_dependency(sources: files('script.c'), dependencies: json_dep)

test_programs += {
  'name': 'cli/board',
  'sources': files('test_board.c'),
  'dependencies': cli_script_dep,
}
test_programs += {
  'name': 'cli/elo',
  'sources': files('test_elo.c', '../../../src/cli/board/elo.c'),
  'dependencies': math_dep,
}
