test_programs += {'name': 'app/settings', 'sources': files('test_settings.c'), 'dependencies': app_dep}
