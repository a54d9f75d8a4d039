xiangqi_uses = [tabletop_dep]
xiangqi_lib = static_library('xiangqi',
  files(
    'chase.c', 'fault.c', 'moves.c', 'notation_read.c', 'notation_write.c', 'phrase.c',
    'position.c', 'repetition.c', 'xiangqi.c',
  ),
  dependencies: xiangqi_uses,
)
xiangqi_dep = declare_dependency(link_with: xiangqi_lib, dependencies: xiangqi_uses)
