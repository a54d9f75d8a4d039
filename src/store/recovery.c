// Finds damage, and builds a new database from what can still be read.
#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/library_rows.h"
#include "store/store_private.h"

enum {
    // A larger file would delay the start, so its library is trusted until a query trips.
    CHECK_WHOLE_UP_TO = 4 << 20,
    // After a bad page, how many rows are tried one by one before the stride starts to double.
    SINGLE_STEPS = 1024,
};

static char *sibling(const char *path, const char *suffix)
{
    return g_strconcat(path, suffix, NULL);
}

static void remove_sibling(const char *path, const char *suffix)
{
    g_autofree char *name = sibling(path, suffix);
    g_remove(name);
}

static void remove_database(const char *path)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal", "-repair"};
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++)
        remove_sibling(path, suffixes[i]);
}

void recovery_mark(const char *path)
{
    g_autofree char *mark = sibling(path, "-repair");
    g_file_set_contents(mark, "", 0, NULL);
}

static bool is_marked(const char *path)
{
    g_autofree char *mark = sibling(path, "-repair");
    return g_file_test(mark, G_FILE_TEST_EXISTS);
}

bool recovery_check(Store *store, GError **error)
{
    GStatBuf file;
    if (!store->path || g_stat(store->path, &file) != 0)
        return true;
    if (is_marked(store->path))
        return store_fail(store, SQLITE_CORRUPT, error);
    SqlRows rows = sql_query(store,
                             file.st_size <= CHECK_WHOLE_UP_TO ? "PRAGMA quick_check(1)"
                                                               : "PRAGMA quick_check(saved)",
                             "");
    bool sound = sql_next(&rows) && g_str_equal(sql_text(&rows, 0), "ok");
    // These two statements fail as malformed only when the schema itself is.
    if (rows.status == SQLITE_ERROR)
        rows.status = SQLITE_CORRUPT;
    return sql_finish(&rows, error) && (sound || store_fail(store, SQLITE_CORRUPT, error));
}

// Copies the rows that `select` yields, less its first column, which goes to `*last`. A row that
// the new table refuses is garbage. Returns the status that ended the reading or the writing.
static int copy_rows(sqlite3_stmt *select, sqlite3_stmt *insert, gint64 *last)
{
    int status;
    while ((status = sqlite3_step(select)) == SQLITE_ROW) {
        *last = MAX(*last, sqlite3_column_int64(select, 0));
        for (int column = 1; column < sqlite3_column_count(select); column++)
            sqlite3_bind_value(insert, column, sqlite3_column_value(select, column));
        sqlite3_step(insert);
        status = sqlite3_reset(insert);
        if (status == SQLITE_FULL || status == SQLITE_IOERR)
            break;
    }
    sqlite3_reset(select);
    return status;
}

// Reads on past each bad page by seeking to later and later row ids.
static int copy_around_damage(sqlite3_stmt *select, sqlite3_stmt *insert)
{
    gint64 last = -1;
    gint64 stride = 1;
    for (int misses = 0; last < G_MAXINT64 / 2 && stride < G_MAXINT64 / 4;) {
        gint64 before = last;
        sqlite3_bind_int64(select, 1, last);
        int status = copy_rows(select, insert, &last);
        if (status != SQLITE_CORRUPT)
            return status;
        misses = last > before ? 0 : misses + 1;
        stride = misses > SINGLE_STEPS ? stride * 2 : 1;
        last += stride;
    }
    return SQLITE_DONE;
}

static sqlite3_stmt *prepare(const Store *store, const char *format, const char *table,
                             const char *columns)
{
    char *sql = sqlite3_mprintf(format, columns, table);
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL);
    sqlite3_free(sql);
    return statement;
}

static bool copy_table(Store *old, Store *fresh, const char *table, GError **error)
{
    g_autoptr(GString) slots = g_string_new("?");
    sqlite3_stmt *layout = prepare(fresh, "SELECT %s FROM \"%w\"", table, "*");
    for (int i = 1; i < sqlite3_column_count(layout); i++)
        g_string_append(slots, ", ?");
    sqlite3_finalize(layout);
    char *sql = sqlite3_mprintf("INSERT INTO \"%w\" VALUES (%s)", table, slots->str);
    sqlite3_stmt *insert = NULL;
    sqlite3_prepare_v2(fresh->db, sql, -1, &insert, NULL);
    sqlite3_free(sql);

    int status = SQLITE_DONE;
    gint64 unused = 0;
    sqlite3_stmt *select =
        prepare(old, "SELECT %s FROM \"%w\" WHERE rowid > ? ORDER BY rowid", table, "rowid, *");
    if (select) {
        status = copy_around_damage(select, insert);
    } else {
        select = prepare(old, "SELECT %s FROM \"%w\"", table, "0, *"); // A table without row ids.
        status = select ? copy_rows(select, insert, &unused) : status;
    }
    bool written = status != SQLITE_FULL && status != SQLITE_IOERR;
    if (!written)
        store_fail(fresh, status, error);
    sqlite3_finalize(select);
    sqlite3_finalize(insert);
    return written;
}

// What referred to a lost game must go, or it would be taken for a later game's.
static bool drop_orphans(Store *fresh, GError **error)
{
    g_autoptr(GString) script = g_string_new(NULL);
    SqlRows keys = sql_query(
        fresh,
        "SELECT printf('DELETE FROM \"%w\" WHERE \"%w\" NOT IN (SELECT rowid FROM \"%w\");',"
        " name, \"from\", \"table\") FROM sqlite_schema, pragma_foreign_key_list(name)"
        " WHERE type = 'table' AND on_delete != 'SET NULL'",
        "");
    while (sql_next(&keys))
        g_string_append(script, sql_text(&keys, 0));
    return sql_finish(&keys, error) && store_execute(fresh, script->str, error);
}

static bool copy_tables(Store *old, Store *fresh, GError **error)
{
    // This makes SQLite put up with a cut file and a partly unreadable schema.
    sqlite3_exec(old->db, "PRAGMA writable_schema = ON", NULL, NULL, NULL);
    // The counters come first, so that the id of a lost game is not given to another.
    SqlRows tables =
        sql_query(fresh,
                  "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN"
                  " ('game_summary', 'game_position') ORDER BY name != 'sqlite_sequence'",
                  "");
    bool copied = true;
    while (copied && sql_next(&tables))
        copied = copy_table(old, fresh, sql_text(&tables, 0), error);
    return sql_finish(&tables, copied ? error : NULL) && copied && library_reindex(fresh, error) &&
           drop_orphans(fresh, error);
}

static bool has_schema(const Store *store)
{
    return sqlite3_exec(store->db, "PRAGMA writable_schema = ON; SELECT 1 FROM saved LIMIT 0", NULL,
                        NULL, NULL) == SQLITE_OK;
}

// Without its first page a database is unreadable. But a new database has its tables in the same
// places, so its first page can stand in, on a copy.
static bool graft_first_page(const char *damaged, const char *fresh, const char *copy)
{
    enum { PAGE_SIZE = 4096, PAGE_COUNT_AT = 28, PAGE_COUNT_SIZE = 4 };
    g_autofree char *donor = NULL;
    gsize size = 0;
    g_autoptr(GFile) from = g_file_new_for_path(damaged);
    g_autoptr(GFile) to = g_file_new_for_path(copy);
    if (!g_file_get_contents(fresh, &donor, &size, NULL) || size < PAGE_SIZE ||
        !g_file_copy(from, to, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL))
        return false;
    memset(donor + PAGE_COUNT_AT, 0, PAGE_COUNT_SIZE); // Zero means "go by the file's size".
    FILE *file = g_fopen(copy, "r+b");
    bool written = file && fwrite(donor, PAGE_SIZE, 1, file) == 1;
    return file && fclose(file) == 0 && written;
}

static bool rebuild(const char *path, const char *fresh_path, GError **error)
{
    g_autofree char *copy_path = sibling(path, ".copy");
    remove_database(fresh_path);
    remove_database(copy_path);
    g_autoptr(Store) fresh = store_connect(fresh_path, error);
    if (!fresh || !schema_migrate(fresh, error))
        return false;
    Store *old = store_connect(path, error);
    if (old && !has_schema(old) && graft_first_page(path, fresh_path, copy_path)) {
        store_close(old);
        old = store_connect(copy_path, error);
    }
    bool built =
        old && sql_begin(fresh, error) && sql_end(fresh, copy_tables(old, fresh, error), error);
    store_close(old);
    remove_database(copy_path);
    return built;
}

static char *unused_name(const char *path)
{
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s.damaged-%d", path, number);
        if (!g_file_test(name, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&name);
    }
}

static bool swap_in(const char *path, const char *fresh_path, const char *aside, GError **error)
{
    g_autofree char *log = sibling(path, "-wal");
    g_autofree char *log_aside = sibling(aside, "-wal");
    if ((g_rename(log, log_aside) == 0 || errno == ENOENT) && g_rename(path, aside) == 0) {
        remove_sibling(path, "-shm");
        remove_sibling(path, "-repair");
        if (g_rename(fresh_path, path) == 0)
            return true;
    }
    const char *cause = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, STORE_ERROR, STORE_ERROR_DAMAGED,
                _("The database “%s” is damaged, and could not be set aside: %s"), name, cause);
    return false;
}

bool recovery_run(const char *path, char **notice, GError **error)
{
    // An empty database serves as a lock that works everywhere and dies with its process.
    g_autofree char *lock_path = sibling(path, ".lock");
    g_autoptr(Store) lock = store_connect(lock_path, error);
    if (!lock || !store_execute(lock, "BEGIN EXCLUSIVE", error))
        return false;
    if (!is_marked(path))
        return true;

    g_autofree char *fresh_path = sibling(path, ".new");
    g_autofree char *aside = unused_name(path);
    if (!rebuild(path, fresh_path, error) || !swap_in(path, fresh_path, aside, error)) {
        remove_database(fresh_path);
        return false;
    }
    g_autofree char *name = g_filename_display_name(aside);
    *notice = g_strdup_printf(
        _("The database was damaged. What could be read was recovered, and the damaged file is "
          "kept as “%s”."),
        name);
    return true;
}
