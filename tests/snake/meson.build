foreach topic : ['rules', 'modes', 'autopilot']
  test_programs += {
    'name': 'snake/' + topic,
    'sources': files('fixture.c', 'test_@0@.c'.format(topic)),
    'dependencies': snake_dep,
  }
endforeach
