#include "store/sql.h"

#include "store/store_private.h"

static int compile(Store *store, const char *sql, sqlite3_stmt **statement)
{
    *statement = g_hash_table_lookup(store->statements, sql);
    if (*statement)
        return SQLITE_OK;
    int status = sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
    if (status == SQLITE_OK)
        g_hash_table_insert(store->statements, g_strdup(sql), *statement);
    return status;
}

static int bind_bytes(sqlite3_stmt *statement, int index, GBytes *bytes)
{
    if (!bytes)
        return sqlite3_bind_null(statement, index);
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    return sqlite3_bind_blob64(statement, index, data ? data : "", size, SQLITE_TRANSIENT);
}

static int bind_value(sqlite3_stmt *statement, int index, char type, va_list *values)
{
    switch (type) {
    case 'i':
        return sqlite3_bind_int(statement, index, va_arg(*values, int));
    case 'l':
        return sqlite3_bind_int64(statement, index, va_arg(*values, gint64));
    case 'd':
        return sqlite3_bind_double(statement, index, va_arg(*values, double));
    case 's':
        return sqlite3_bind_text(statement, index, va_arg(*values, const char *), -1,
                                 SQLITE_TRANSIENT);
    case 'b':
        return bind_bytes(statement, index, va_arg(*values, GBytes *));
    default:
        return SQLITE_MISUSE;
    }
}

static SqlRows start(Store *store, const char *sql, const char *types, va_list *values)
{
    SqlRows rows = {.store = store};
    rows.status = compile(store, sql, &rows.row);
    for (int i = 0; types && types[i] && rows.status == SQLITE_OK; i++)
        rows.status = bind_value(rows.row, i + 1, types[i], values);
    return rows;
}

SqlRows sql_query(Store *store, const char *sql, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    SqlRows rows = start(store, sql, types, &values);
    va_end(values);
    return rows;
}

bool sql_next(SqlRows *rows)
{
    if (rows->status == SQLITE_OK || rows->status == SQLITE_ROW)
        rows->status = sqlite3_step(rows->row);
    return rows->status == SQLITE_ROW;
}

bool sql_finish(SqlRows *rows, GError **error)
{
    // A statement that was left early may commit only now.
    int status = sqlite3_reset(rows->row);
    if (rows->status != SQLITE_OK && rows->status != SQLITE_ROW && rows->status != SQLITE_DONE)
        status = rows->status;
    return status == SQLITE_OK || store_fail(rows->store, status, error);
}

bool sql_run(Store *store, GError **error, const char *sql, const char *types, ...)
{
    va_list values;
    va_start(values, types);
    SqlRows rows = start(store, sql, types, &values);
    va_end(values);
    while (sql_next(&rows))
        continue;
    return sql_finish(&rows, error);
}

gint64 sql_last_id(const Store *store)
{
    return sqlite3_last_insert_rowid(store->db);
}

int sql_changes(const Store *store)
{
    return sqlite3_changes(store->db);
}

const char *sql_text(const SqlRows *rows, int column)
{
    const char *text = (const char *)sqlite3_column_text(rows->row, column);
    return text && g_utf8_validate(text, -1, NULL) ? text : "";
}

GBytes *sql_bytes(const SqlRows *rows, int column)
{
    const void *data = sqlite3_column_blob(rows->row, column);
    return g_bytes_new(data, (gsize)sqlite3_column_bytes(rows->row, column));
}

bool sql_begin(Store *store, GError **error)
{
    store_refresh(store);
    if (!sql_run(store, error, store->depth == 0 ? "BEGIN IMMEDIATE" : "SAVEPOINT inner", ""))
        return false;
    store->depth++;
    return true;
}

bool sql_end(Store *store, bool succeeded, GError **error)
{
    bool outermost = --store->depth == 0;
    if (succeeded && sql_run(store, error, outermost ? "COMMIT" : "RELEASE inner", ""))
        return true;
    // After some failures SQLite has rolled back already, and then these fail harmlessly.
    store_execute(store, outermost ? "ROLLBACK" : "ROLLBACK TO inner; RELEASE inner", NULL);
    return false;
}

bool store_execute(Store *store, const char *script, GError **error)
{
    int status = sqlite3_exec(store->db, script, NULL, NULL, NULL);
    return status == SQLITE_OK || store_fail(store, status, error);
}

bool store_number(Store *store, const char *sql, gint64 *number, GError **error)
{
    SqlRows rows = sql_query(store, sql, "");
    *number = sql_next(&rows) ? sqlite3_column_int64(rows.row, 0) : 0;
    return sql_finish(&rows, error);
}
