platform_uses = [base_dep, glib_dep]
platform_lib = static_library('platform',
  files(
    'language.c',
    'paths.c',
  ),
  dependencies: platform_uses,
)
platform_dep = declare_dependency(link_with: platform_lib, dependencies: platform_uses)
