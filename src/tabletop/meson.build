tabletop_uses = [base_dep]
tabletop_lib = static_library('tabletop',
  files(
    'cursor.c',
    'endings.c',
    'game.c',
    'match.c',
    'match_events.c',
    'record.c',
  ),
  dependencies: tabletop_uses,
)
tabletop_dep = declare_dependency(link_with: tabletop_lib, dependencies: tabletop_uses)
