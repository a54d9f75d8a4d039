cli_sources += files('filter.c', 'games.c', 'library.c', 'transfer.c')
cli_commands += 'library'
