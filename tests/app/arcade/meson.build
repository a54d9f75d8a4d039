test_programs += {'name': 'app/synth', 'sources': files('test_synth.c'), 'dependencies': app_dep}
