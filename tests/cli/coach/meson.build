test_programs += {'name': 'cli/review', 'sources': files('test_review.c'), 'dependencies': json_dep}
