foreach topic : ['physics', 'bonuses', 'levels', 'draft', 'soak']
  test_programs += {
    'name': 'breakout/' + topic,
    'sources': files('fixture.c', 'test_@0@.c'.format(topic)),
    'dependencies': breakout_dep,
  }
endforeach
