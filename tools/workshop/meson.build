workshop_uses = [base_dep, glib_dep, math_dep]
workshop_include = include_directories('..')
workshop_lib = static_library('workshop', files('adam.c', 'command.c', 'shard.c'),
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  include_directories: workshop_include,
  dependencies: workshop_uses,
)
workshop_dep = declare_dependency(
  link_with: workshop_lib,
  include_directories: workshop_include,
  dependencies: workshop_uses,
)
workshop_shards = executable('workshop-shards', 'main.c', dependencies: workshop_dep)
