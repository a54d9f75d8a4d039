test_programs += {'name': 'paint/paint', 'sources': files('test_paint.c'), 'dependencies': paint_dep}
