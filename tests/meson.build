# Each folder appends to `test_programs` a dictionary with `name` ("folder/topic"), `sources` and
# `dependencies`, and optionally `timeout` in seconds. Each is one GTest program.
test_programs = []

subdir('support')
subdir('base')
subdir('platform')
subdir('tabletop')
subdir('arcade')
subdir('gomoku')
subdir('xiangqi')
subdir('snake')
subdir('breakout')
subdir('engine/common')
subdir('engine/gomoku')
subdir('engine/xiangqi')
subdir('paint')
subdir('players')
subdir('records')
subdir('store')
subdir('store/arcade')
subdir('store/practice')
subdir('coach')
subdir('cli/board')
subdir('cli/records')
subdir('cli/arcade')
subdir('cli/library')
subdir('cli/coach')
subdir('tools')
subdir('app')
subdir('app/arcade')
subdir('e2e')
subdir('e2e/table')
subdir('e2e/arcade')
subdir('e2e/coach')
subdir('e2e/probe')
subdir('fuzz')

test_environment = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.project_build_root(),
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
installed_programs = []
foreach name, target : program_targets
  installed_programs += target
endforeach

foreach program : test_programs
  test(program['name'],
    executable('test-' + program['name'].underscorify(), program['sources'],
      dependencies: [program['dependencies'], support_dep]),
    suite: program['name'].split('/')[0],
    protocol: 'tap',
    env: test_environment,
    depends: installed_programs,
    timeout: program.get('timeout', 120),
    # The long ones start first.
    priority: program.get('timeout', 120),
  )
endforeach
