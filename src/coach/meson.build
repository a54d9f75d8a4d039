puzzle_data = import('gnome').compile_resources('puzzle-data',
  meson.project_source_root() / 'data/puzzles/puzzles.gresource.xml',
  source_dir: meson.project_source_root() / 'data/puzzles',
  c_name: 'puzzle_data',
)

coach_uses = [gomoku_dep, xiangqi_dep, players_dep, gio_dep, math_dep]
coach_lib = static_library('coach',
  puzzle_data,
  files(
    'bundle.c',
    'explain.c',
    'fact.c',
    'gomoku/facts.c',
    'gomoku/lesson.c',
    'gomoku/shapes.c',
    'gomoku/tactics.c',
    'line.c',
    'opinion.c',
    'progress.c',
    'proof.c',
    'puzzle.c',
    'review.c',
    'reviewer.c',
    'sentences.c',
    'tactics.c',
    'xiangqi/facts.c',
    'xiangqi/lesson.c',
    'xiangqi/tactics.c',
  ),
  dependencies: coach_uses,
)
coach_dep = declare_dependency(link_with: coach_lib, dependencies: coach_uses)
