paint_uses = [gomoku_dep, xiangqi_dep, glib_dep, math_dep, dependency('pangocairo', include_type: 'system')]
paint_lib = static_library('paint',
  files(
    'booklet.c',
    'diagram.c',
    'gomoku-art.c',
    'ink.c',
    'landscape.c',
    'marks.c',
    'pictograms.c',
    'picture.c',
    'wood.c',
    'xiangqi-art.c',
  ),
  dependencies: paint_uses,
)
paint_dep = declare_dependency(link_with: paint_lib, dependencies: paint_uses)
