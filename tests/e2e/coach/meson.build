foreach topic : ['review', 'practice', 'engines']
  test_programs += {
    'name': 'e2e/coach-' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [table_steps_dep, coach_dep],
    'timeout': 400,
  }
endforeach
