cli_sources += files('review.c')
cli_uses += [coach_dep, records_dep]
cli_commands += 'review'
