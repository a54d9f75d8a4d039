app_sources += files(
  'analysis-marks.c',
  'analysis-tab.c',
  'chance-bar.c',
  'chance-graph.c',
  'engine-options.c',
  'engines-page.c',
  'engines.c',
  'lesson-page.c',
  'line-preview.c',
  'practice-page.c',
  'puzzle-page.c',
  'review-report.c',
  'review-tab.c',
  'trainer.c',
)
app_uses += coach_dep
