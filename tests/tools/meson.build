test_programs += [
  {'name': 'tools/workshop', 'sources': files('test_workshop.c'), 'dependencies': workshop_dep},
  {'name': 'tools/gomoku', 'sources': files('test_gomoku.c'), 'dependencies': workshop_gomoku_dep},
]

test('tools/spread', find_program('spread-over-ssh'),
  args: [files('../../tools/workshop/spread'), workshop_shards, workshop_gomoku],
  suite: 'tools',
  timeout: 120,
)

foreach game, workshop : {'gomoku': workshop_gomoku, 'xiangqi': workshop_xiangqi}
  test('tools/train-net-' + game, find_program('train-net-repeats'),
    args: [files('../../tools/workshop/train-net'), workshop],
    suite: 'tools',
    timeout: 60,
  )
endforeach
