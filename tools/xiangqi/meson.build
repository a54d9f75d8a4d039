workshop_xiangqi_uses = [xiangqi_net_dep, workshop_dep]
workshop_xiangqi_lib = static_library('workshop-xiangqi',
  files(
    'factors.c', 'first_net.c', 'model.c', 'record.c', 'samples.c', 'selfplay.c', 'trainer.c',
  ),
  dependencies: workshop_xiangqi_uses,
)
workshop_xiangqi_dep = declare_dependency(
  link_with: workshop_xiangqi_lib,
  dependencies: workshop_xiangqi_uses,
)
workshop_xiangqi = executable('workshop-xiangqi', 'main.c', dependencies: workshop_xiangqi_dep)
