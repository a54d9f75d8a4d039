play_dep = declare_dependency(
  link_with: static_library('play', 'play.c', dependencies: [tabletop_dep, glib_dep]),
  include_directories: '.',
)

foreach topic : ['rules', 'openings']
  test_programs += {
    'name': 'gomoku' / topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [play_dep, gomoku_dep],
  }
endforeach
