foreach topic : ['protocol', 'client', 'driver', 'opening_plan']
  test_programs += {
    'name': 'players/' + topic,
    'sources': files('test_@0@.c'.format(topic), 'mock_engine.c'),
    'dependencies': [players_dep, tabletop_samples_dep],
  }
endforeach
