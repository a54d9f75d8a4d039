test_programs += {'name': 'cli/records', 'sources': files('test_records.c'), 'dependencies': json_dep}
