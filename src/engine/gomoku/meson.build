gomoku_net = files('gomoku.net')
# Copying the net makes the build notice when it changes; its hash does the same for compiler caches.
configure_file(input: gomoku_net, output: 'gomoku.net', copy: true)
gomoku_net_lib = static_library('gomoku-net', 'net_built_in.c',
  c_args: [
    embedding_args,
    '-DGOMOKU_NET_PATH="@0@"'.format(meson.current_build_dir() / 'gomoku.net'),
    '-DGOMOKU_NET_HASH=' + import('fs').hash('gomoku.net', 'sha256'),
  ],
  dependencies: engine_common_dep,
)

engine_gomoku_uses = [engine_common_dep, math_dep]
engine_gomoku_lib = static_library('engine-gomoku',
  files(
    'bench.c', 'board.c', 'classic.c', 'engine.c', 'evaluator.c', 'fours.c', 'kernels.c',
    'kernels_avx2.c', 'level.c', 'lines.c', 'moves.c', 'net.c', 'opening.c', 'position.c',
    'protocol.c', 'root.c', 'search.c', 'session.c', 'settings.c', 'shape.c', 'table.c',
    'tactics.c', 'winning_line.c',
  ),
  dependencies: engine_gomoku_uses,
)
engine_gomoku_dep = declare_dependency(
  link_with: [engine_gomoku_lib, gomoku_net_lib],
  dependencies: engine_gomoku_uses,
)

programs += {'pbrain-teahouse': {'sources': files('main.c'), 'dependencies': engine_gomoku_dep}}
