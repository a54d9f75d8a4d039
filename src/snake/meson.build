snake_lib = static_library('snake',
  files('autopilot.c', 'circuit.c', 'field.c', 'forager.c', 'mazes.c', 'scatter.c', 'setup.c', 'snake.c',
    'weaver.c'),
  dependencies: arcade_dep,
)
snake_dep = declare_dependency(link_with: snake_lib, dependencies: arcade_dep)
