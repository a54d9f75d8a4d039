foreach topic : ['facts', 'practice', 'review']
  test_programs += {
    'name': 'coach' / topic,
    'sources': files('positions.c', 'test_@0@.c'.format(topic)),
    'dependencies': workshop_coach_dep,
  }
endforeach
