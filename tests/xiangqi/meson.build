foreach topic : ['moves', 'endings', 'notation']
  test_programs += {
    'name': 'xiangqi' / topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [play_dep, xiangqi_dep],
  }
endforeach
