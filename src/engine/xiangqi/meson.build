xiangqi_engine_lib = static_library('engine-xiangqi',
  files(
    'activity.c', 'board.c', 'book.c', 'deepen.c', 'endgame.c', 'engine.c', 'evaluate.c',
    'exchange.c', 'geometry.c', 'level.c', 'movegen.c', 'net.c', 'net_avx2.c', 'notation.c',
    'picker.c', 'prover.c', 'quiescence.c', 'repetition.c', 'search.c', 'searcher.c',
    'table.c',
  ),
  dependencies: engine_common_dep,
)
xiangqi_engine_dep = declare_dependency(
  link_with: xiangqi_engine_lib,
  dependencies: engine_common_dep,
)

# The copy makes a new net reconfigure the build, and the hash in the flags then recompiles it.
configure_file(input: 'xiangqi.net', output: 'xiangqi.net', copy: true)
xiangqi_net_lib = static_library('engine-xiangqi-net', 'net_embedded.c',
  c_args: [
    embedding_args,
    '-DNET_PATH="@0@"'.format(meson.current_build_dir() / 'xiangqi.net'),
    '-DNET_HASH=' + import('fs').hash('xiangqi.net', 'sha1'),
  ],
  dependencies: engine_common_dep,
)
xiangqi_net_dep = declare_dependency(link_with: xiangqi_net_lib, dependencies: xiangqi_engine_dep)

programs += {'teahouse-xiangqi': {
  'sources': files(
    'bench.c', 'main.c',
    'protocol/go.c', 'protocol/options.c', 'protocol/report.c', 'protocol/session.c',
  ),
  'dependencies': xiangqi_net_dep,
  # One file that runs on Windows with no DLL beside it.
  'link_args': host_machine.system() == 'windows' ? ['-static'] : [],
}}
