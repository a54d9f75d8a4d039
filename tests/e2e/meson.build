e2e_lib = static_library('e2e',
  files('child.c', 'desktop.c', 'input.c', 'node.c', 'screen.c', 'session.c', 'tree.c'),
  dependencies: [
    support_dep,
    dependency('atspi-2', include_type: 'system'),
    dependency('cairo', include_type: 'system'),
    dependency('x11', include_type: 'system'),
  ],
)
e2e_dep = declare_dependency(link_with: e2e_lib, dependencies: support_dep)

# For scripts/bench.
executable('meter', 'meter.c', dependencies: [dependency('x11'), dependency('xdamage')])
