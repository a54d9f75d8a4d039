loading_dep = declare_dependency(
  link_with: static_library('loading', 'loading.c', dependencies: records_dep),
)

foreach topic : ['corpus', 'xiangqi', 'gomoku', 'files', 'round_trip']
  test_programs += {
    'name': 'records' / topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [records_dep, loading_dep],
  }
endforeach
