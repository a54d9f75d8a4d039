shared_module('heap-probe', 'probe.c', dependencies: gio_dep)
heap_lib = static_library('heap', 'heap.c', dependencies: e2e_dep)
heap_dep = declare_dependency(link_with: heap_lib, dependencies: e2e_dep)
executable('monkey', 'monkey.c', dependencies: heap_dep)

test_programs += {
  'name': 'e2e/heap',
  'sources': files('test_screens.c'),
  'dependencies': [heap_dep, table_steps_dep],
  'timeout': 400,
}
