engine_common_uses = [base_dep, threads_dep]
engine_common_lib = static_library('engine-common',
  files('budget.c', 'clock.c', 'control.c', 'cpu.c', 'net_file.c', 'output.c', 'text.c', 'worker.c'),
  dependencies: engine_common_uses,
)
engine_common_dep = declare_dependency(
  link_with: engine_common_lib,
  dependencies: engine_common_uses,
)

# For NET_FILE_EMBED: link-time optimisation can part the assembler's labels from their use.
embedding_args = cc.get_supported_arguments('-fno-lto')
