// Statements and transactions, for the files of the store only.
//
// `sql` is compiled once and kept, so it should be one of a fixed set of texts. `types` has a
// letter for each `?`, whose values follow: i int, l gint64, d double, s string (NULL for NULL),
// b GBytes *. Values are copied.
#pragma once

#include <sqlite3.h>

#include "store/store.h"

// Runs a statement to its end.
bool sql_run(Store *store, GError **error, const char *sql, const char *types, ...);
// Of the last statement that changed anything.
gint64 sql_last_id(const Store *store);
int sql_changes(const Store *store);

//     SqlRows rows = sql_query(store, "SELECT score FROM best WHERE game = ?", "s", game);
//     while (sql_next(&rows))
//         use(sqlite3_column_int(rows.row, 0));
//     return sql_finish(&rows, error);
typedef struct {
    Store *store;
    sqlite3_stmt *row;
    int status;
} SqlRows;

SqlRows sql_query(Store *store, const char *sql, const char *types, ...);
bool sql_next(SqlRows *rows);
// Always call it, even after stopping early. False if any step failed.
bool sql_finish(SqlRows *rows, GError **error);
// Never NULL, always valid UTF-8, and good until the next step.
const char *sql_text(const SqlRows *rows, int column);
GBytes *sql_bytes(const SqlRows *rows, int column);

//     return sql_begin(store, error) && sql_end(store, write_all(store, error), error);
// Takes the write lock at once. Transactions may nest.
bool sql_begin(Store *store, GError **error);
// Commits if `succeeded`, else rolls back. Returns whether it committed.
bool sql_end(Store *store, bool succeeded, GError **error);
