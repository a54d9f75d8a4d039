snake_lib = static_library('snake',
  files('field.c', 'forager.c', 'mazes.c', 'scatter.c', 'setup.c', 'snake.c'),
  dependencies: arcade_dep,
)
snake_dep = declare_dependency(link_with: snake_lib, dependencies: arcade_dep)
