tabletop_samples_uses = [tabletop_dep, gomoku_dep, xiangqi_dep, support_dep]
tabletop_samples_dep = declare_dependency(
  link_with: static_library('tabletop-samples', 'samples.c', dependencies: tabletop_samples_uses),
  dependencies: tabletop_samples_uses,
)

foreach topic : ['record', 'match']
  test_programs += {
    'name': 'tabletop/' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': tabletop_samples_dep,
  }
endforeach
