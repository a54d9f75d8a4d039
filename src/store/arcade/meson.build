store_sources += files('runs.c')
store_uses += arcade_dep
store_schemas += 'arcade'
