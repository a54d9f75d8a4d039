shared_module(
  'probe-module',
  'allocator.c',
  'census.c',
  'module.c',
  'watchers.c',
  include_directories: include_directories('../..'),
  dependencies: [gtk_dep, threads_dep],
)
probe_lib = static_library('probe', 'leaks.c', 'probe.c', dependencies: e2e_dep)
probe_dep = declare_dependency(link_with: probe_lib, dependencies: e2e_dep)
executable('monkey', 'monkey.c', dependencies: probe_dep)

foreach topic : ['bookmarks', 'closing', 'heap', 'layout', 'resident', 'text_fields']
  test_programs += {
    'name': 'e2e/' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [probe_dep, table_steps_dep, platform_dep, sqlite_dep],
    'timeout': 400,
  }
endforeach
