shared_module('virtual-pad', 'virtual_pad.c',
  dependencies: [gio_dep, dependency('sdl2', include_type: 'system')],
)

foreach topic : ['arcade', 'devices', 'choosing']
  test_programs += {
    'name': 'e2e/' + topic,
    'sources': files('test_@0@.c'.format(topic)),
    'dependencies': [e2e_dep, json_dep, dependency('sdl2', include_type: 'system')],
    'timeout': 400,
  }
endforeach
