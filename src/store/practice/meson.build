store_sources += files('practice.c')
store_schemas += 'practice'
