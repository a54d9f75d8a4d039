support_uses = [base_dep, gio_dep, declare_dependency(include_directories: '..')]
support_lib = static_library('support',
  files('corpus.c', 'isolated_dirs.c', 'program.c'),
  dependencies: support_uses,
)

support_link_args = []
if get_option('b_sanitize').contains('address') and host_machine.system() == 'linux'
  support_link_args = ['-Wl,--wrap=g_test_add_func', '-Wl,--wrap=g_test_add_data_func']
endif
support_dep = declare_dependency(
  link_with: support_lib,
  link_args: support_link_args,
  dependencies: support_uses,
)
