cli_sources += files(
  'contest.c',
  'describe.c',
  'elo.c',
  'judge.c',
  'match.c',
  'openings.c',
  'play.c',
  'saved.c',
  'solve.c',
  'start.c',
)
cli_uses += [players_dep, records_dep, math_dep]
cli_commands += ['play', 'saved', 'judge', 'solve', 'match']
