gomoku_uses = [tabletop_dep]
gomoku_lib = static_library('gomoku',
  files('board.c', 'gomoku.c', 'move.c', 'opening.c', 'setup.c'),
  dependencies: gomoku_uses,
)
gomoku_dep = declare_dependency(link_with: gomoku_lib, dependencies: gomoku_uses)
