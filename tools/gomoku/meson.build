workshop_gomoku_uses = [engine_gomoku_dep, workshop_dep]
workshop_gomoku_lib = static_library('workshop-gomoku',
  files('course.c', 'first_net.c', 'head.c', 'model.c', 'pass.c', 'selfplay.c', 'trainer.c'),
  c_args: cc.get_supported_arguments('-fno-trapping-math', '-fno-math-errno'),
  dependencies: workshop_gomoku_uses,
)
workshop_gomoku_dep = declare_dependency(
  link_with: workshop_gomoku_lib,
  dependencies: workshop_gomoku_uses,
)
workshop_gomoku = executable('workshop-gomoku', 'main.c', dependencies: workshop_gomoku_dep)
