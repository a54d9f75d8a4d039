plain_gomoku_dep = declare_dependency(
  link_with: static_library('plain-gomoku', 'plain.c',
    dependencies: [engine_gomoku_dep, gomoku_dep, glib_dep]),
  dependencies: [engine_gomoku_dep, gomoku_dep],
)
foreach topic : ['board', 'net', 'play', 'proofs']
  test_programs += {
    'name': 'engine/gomoku-' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': plain_gomoku_dep,
  }
endforeach
test_programs += {
  'name': 'engine/gomoku-protocol',
  'sources': files('test_protocol.c'),
  'dependencies': base_dep,
}
