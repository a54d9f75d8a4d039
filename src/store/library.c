// Single games of the library.
#include "store/library.h"

#include <glib/gi18n.h>

#include "store/library_rows.h"
#include "store/record_text.h"

gint64 library_add(Store *store, const Record *record, LibraryOrigin origin, GError **error)
{
    g_autoptr(LibraryRow) row = library_row_new(record, error);
    if (!row || !sql_begin(store, error))
        return 0;
    bool added;
    gint64 id = library_row_insert(store, row, origin, &added, error);
    return sql_end(store, id != 0, error) ? id : 0;
}

// Steps to the game's row, or else finishes the query and fails.
static bool find(SqlRows *rows, gint64 id, GError **error)
{
    if (sql_next(rows))
        return true;
    if (sql_finish(rows, error)) {
        g_set_error(error, STORE_ERROR, STORE_ERROR_NOT_FOUND,
                    _("The library has no game number %lld."), (long long)id);
    }
    return false;
}

static Record *load(SqlRows rows, gint64 id, int *plies, GError **error)
{
    if (!find(&rows, id, error))
        return NULL;
    Record *record = record_text_read(&rows, error);
    if (plies)
        *plies = sqlite3_column_int(rows.row, RECORD_COLUMN_COUNT);
    sql_finish(&rows, NULL);
    return record;
}

Record *library_load(Store *store, gint64 id, GError **error)
{
    return load(sql_query(store, "SELECT " RECORD_COLUMNS " FROM game WHERE id = ?", "l", id), id,
                NULL, error);
}

Record *library_load_details(Store *store, gint64 id, int *plies, GError **error)
{
    return load(sql_query(store,
                          "SELECT game.rules, setup, tags, game.result, reason, NULL, plies"
                          " FROM game JOIN game_summary USING (id) WHERE id = ?",
                          "l", id),
                id, plies, error);
}

static bool exists(Store *store, gint64 id, GError **error)
{
    SqlRows rows = sql_query(store, "SELECT 1 FROM game WHERE id = ?", "l", id);
    return find(&rows, id, error) && sql_finish(&rows, error);
}

bool library_update(Store *store, gint64 id, const Record *record, GError **error)
{
    g_autoptr(LibraryRow) row = library_row_new(record, error);
    return row && sql_begin(store, error) &&
           sql_end(store, exists(store, id, error) && library_row_replace(store, id, row, error),
                   error);
}

bool library_delete(Store *store, gint64 id, GError **error)
{
    if (!sql_begin(store, error))
        return false;
    bool deleted = exists(store, id, error) && library_unindex(store, id, error) &&
                   sql_run(store, error, "DELETE FROM game WHERE id = ?", "l", id);
    return sql_end(store, deleted, error);
}
