store_sources = files(
  'fold.c',
  'library.c',
  'library_export.c',
  'library_import.c',
  'library_rows.c',
  'library_search.c',
  'record_text.c',
  'recovery.c',
  'saved.c',
  'schema.c',
  'sql.c',
  'store.c',
)
store_uses = [players_dep, records_dep, gio_dep, sqlite_dep]
# Each name here stands for `const char store_NAME_schema[]`, the SQL that creates one part's tables.
store_schemas = ['saved', 'library']

subdir('arcade')
subdir('practice')

store_schema_list = ''
foreach name : store_schemas
  store_schema_list += 'X(@0@) '.format(name)
endforeach
configure_file(output: 'schema_parts.h', configuration: {'STORE_SCHEMAS(X)': store_schema_list})

store_lib = static_library('store', store_sources, dependencies: store_uses)
store_dep = declare_dependency(link_with: store_lib, dependencies: store_uses)
