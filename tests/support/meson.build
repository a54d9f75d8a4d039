support_uses = [base_dep, gio_dep, declare_dependency(include_directories: '..')]
support_lib = static_library('support', files('corpus.c', 'program.c'), dependencies: support_uses)
support_dep = declare_dependency(link_with: support_lib, dependencies: support_uses)
