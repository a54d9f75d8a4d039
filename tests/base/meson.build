test_programs += {'name': 'base/base', 'sources': files('test_base.c'), 'dependencies': base_dep}
