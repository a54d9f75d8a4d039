workshop_coach_uses = [coach_dep, workshop_dep]
workshop_coach_lib = static_library('workshop-coach',
  files('audit.c', 'audit_fact.c', 'fit.c', 'mine.c', 'selfplay.c'),
  dependencies: workshop_coach_uses,
)
workshop_coach_dep = declare_dependency(
  link_with: workshop_coach_lib,
  dependencies: workshop_coach_uses,
)
executable('puzzles', 'main.c', dependencies: workshop_coach_dep)
