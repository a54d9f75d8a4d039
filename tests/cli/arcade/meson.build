test_programs += {'name': 'cli/arcade', 'sources': files('test_arcade.c'), 'dependencies': json_dep}
