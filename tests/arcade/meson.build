foreach topic : ['replay', 'recorded']
  test_programs += {
    'name': 'arcade/' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [snake_dep, breakout_dep],
  }
endforeach
