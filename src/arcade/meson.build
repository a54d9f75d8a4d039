arcade_lib = static_library('arcade',
  files('options.c', 'playback.c', 'replay.c', 'replay_text.c', 'run.c', 'stepper.c'),
  dependencies: base_dep,
)
arcade_dep = declare_dependency(link_with: arcade_lib, dependencies: base_dep)
