# Listed by floor: a folder may use only those above it here. See docs/architecture.md.
subdir('base')
subdir('engine/common')
subdir('engine/gomoku')
subdir('engine/xiangqi')
if engines_only
  subdir_done()
endif

glib_pin = declare_dependency(compile_args: [
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
])
glib_dep = [dependency('glib-2.0', version: '>= 2.74', include_type: 'system'), glib_pin]
gio_dep = [dependency('gio-2.0', include_type: 'system'), glib_pin]
json_dep = dependency('json-glib-1.0', include_type: 'system')
sqlite_dep = dependency('sqlite3', include_type: 'system')

subdir('platform')
subdir('tabletop')
subdir('arcade')
subdir('gomoku')
subdir('xiangqi')
subdir('snake')
subdir('breakout')
subdir('paint')
subdir('players')
subdir('records')
subdir('store')
subdir('coach')
subdir('cli')
subdir('app')
