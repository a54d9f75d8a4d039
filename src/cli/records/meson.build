cli_sources += files('convert.c', 'info.c', 'input.c')
cli_uses += [records_dep, paint_dep]
cli_commands += ['info', 'convert']
