table_steps = static_library('table-steps', 'table-steps.c', dependencies: [e2e_dep, json_dep])
table_steps_dep = declare_dependency(link_with: table_steps, dependencies: e2e_dep)

foreach topic : ['gomoku', 'xiangqi', 'window', 'study', 'lists']
  test_programs += {
    'name': 'e2e/' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': table_steps_dep,
    'timeout': 400,
  }
endforeach
