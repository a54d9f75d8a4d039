foreach topic : ['saved', 'library', 'kills', 'faults', 'samples']
  test_programs += {
    'name': 'store/' + topic,
    'sources': files('test_@0@.c'.format(topic), 'scratch.c'),
    'dependencies': [store_dep, snake_dep, tabletop_samples_dep],
  }
endforeach
