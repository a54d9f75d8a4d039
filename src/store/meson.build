store_sources = []
store_uses = [tabletop_dep, gio_dep, sqlite_dep]
# Each name here stands for `const char store_NAME_schema[]`, the SQL that creates one part's tables.
store_schemas = []

subdir('arcade')
subdir('practice')
