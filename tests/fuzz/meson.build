# Only scripts/fuzz links the targets. Other builds compile them, so that they keep up with the code.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')
if host_machine.system() != 'linux'
  subdir_done()
endif

short_search = declare_dependency(
  sources: files('short_search.c'),
  link_args: ['-Wl,--wrap=control_start', '-Wl,--wrap=control_start_pondering'],
)
xiangqi_protocol = declare_dependency(
  sources: programs['teahouse-xiangqi']['sources'],
  compile_args: ['-Dmain=engine_main', '-Wno-missing-prototypes'],
)

fuzz_targets = {
  'engine_answers': [players_dep, gomoku_dep, xiangqi_dep],
  'gomoku_commands': [engine_gomoku_dep, short_search],
  'levels': [breakout_dep],
  'notation': [gomoku_dep, xiangqi_dep],
  'records': [records_dep],
  'replay': [snake_dep, breakout_dep],
  'settings': [snake_dep, breakout_dep],
  'stored_game': [store_dep],
  'xiangqi_commands': [xiangqi_net_dep, xiangqi_protocol, short_search],
}
fuzzers = []
foreach name, uses : fuzz_targets
  fuzzers += build_target('fuzz-' + name, name + '.c',
    target_type: fuzzing ? 'executable' : 'static_library',
    dependencies: [uses, support_dep],
    link_args: fuzzing ? ['-fsanitize=fuzzer'] : [],
  )
endforeach
alias_target('fuzzers', fuzzers)
