test_programs += {'name': 'app/synth', 'sources': files('test_synth.c'), 'dependencies': app_dep}
test_programs += {'name': 'app/sound', 'sources': files('test_sound.c'), 'dependencies': app_dep}
