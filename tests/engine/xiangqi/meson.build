test_programs += [
  {
    'name': 'engine/xiangqi-board',
    'sources': files('test_board.c', 'referee.c', 'boards.c'),
    'dependencies': [xiangqi_engine_dep, xiangqi_dep],
  },
  {
    'name': 'engine/xiangqi-search',
    'sources': files('test_search.c', 'boards.c'),
    'dependencies': xiangqi_net_dep,
  },
  {
    'name': 'engine/xiangqi-workshop',
    'sources': files('test_workshop.c', 'boards.c'),
    'dependencies': workshop_xiangqi_dep,
  },
  {
    'name': 'engine/xiangqi-protocol',
    'sources': files('test_protocol.c'),
    'dependencies': [],
  },
]
