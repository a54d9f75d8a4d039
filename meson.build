project('teahouse', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.63',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla', '-Wundef',
    # Callbacks have fixed signatures, and translated formats are never literals.
    '-Wno-unused-parameter', '-Wno-format-nonliteral',
  ),
  '-D_XOPEN_SOURCE=700',
  '-DTEAHOUSE_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="teahouse"',
  language: 'c',
)

src_include = include_directories('src')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')
engines_only = get_option('engines_only')

# Each folder adds the installed programs it defines. They are linked here, so that they sit side
# by side in the build folder as they do in a prefix.
programs = {}
subdir('src')

program_targets = {}
foreach name, program : programs
  program_targets += {name: executable(name, kwargs: program, install: true)}
endforeach

if not engines_only
  subdir('tools')
  subdir('data')
  subdir('po')
  if get_option('tests')
    subdir('tests')
  endif
endif
