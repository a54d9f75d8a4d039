players_uses = [tabletop_dep, gomoku_dep, xiangqi_dep, platform_dep, gio_dep]
players_lib = static_library('players',
  files(
    'alarm.c',
    'engine_client.c',
    'engine_detect.c',
    'engine_info.c',
    'engine_link.c',
    'engine_spec.c',
    'games.c',
    'match_driver.c',
    'opening_plan.c',
    'process.c',
    'protocol.c',
    'protocol_gomocup.c',
    'protocol_uci.c',
  ),
  dependencies: players_uses,
)
players_dep = declare_dependency(link_with: players_lib, dependencies: players_uses)
