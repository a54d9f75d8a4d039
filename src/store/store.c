#include "store/store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/store_private.h"

enum { BUSY_WAIT_US = 1000, BUSY_TRIES = 8000 };

G_DEFINE_QUARK(teahouse_store_error, store_error)

// SQLite's own handler backs off to 100 ms, and would keep missing the gaps in a long import.
static int wait_while_busy(void *data, int tries)
{
    g_usleep(BUSY_WAIT_US);
    return tries < BUSY_TRIES;
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

static Store *connect_to(const char *path, const char *name, int flags, GError **error)
{
    Store *store = g_new0(Store, 1);
    store->path = g_strdup(path);
    store->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize);
    int status = sqlite3_open_v2(name, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL);
    if (status != SQLITE_OK) {
        store_fail(store, status, error);
        store_close(store);
        return NULL;
    }
    sqlite3_busy_handler(store->db, wait_while_busy, NULL);
    // Until the file is known to be ours and sound, closing must not write to it.
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return store;
}

Store *store_connect(const char *path, GError **error)
{
    return connect_to(path, path ? path : ":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                      error);
}

// Changing the journal mode takes a lock that SQLite does not always wait for.
static bool use_write_ahead_log(Store *store, GError **error)
{
    int status = SQLITE_BUSY;
    for (int tries = 0; status == SQLITE_BUSY; tries++) {
        status = sqlite3_exec(store->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (status == SQLITE_BUSY && !wait_while_busy(NULL, tries * 100))
            break;
    }
    return status == SQLITE_OK || store_fail(store, status, error);
}

static Store *open_sound(const char *path, GError **error)
{
    g_autoptr(Store) store = store_connect(path, error);
    if (!store || !schema_migrate(store, error) || !recovery_check(store, error) ||
        !use_write_ahead_log(store, error) ||
        !store_execute(store,
                       "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL;"
                       "PRAGMA cache_size = -8000; PRAGMA journal_size_limit = 8000000;",
                       error))
        return NULL;
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    store->in_use = path != NULL;
    return g_steal_pointer(&store);
}

// Even reading needs files beside the database, unless SQLite is told that nothing will change.
static Store *open_frozen(const char *path, const GError *cause)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *file = g_filename_to_uri(absolute, NULL, NULL);
    g_autofree char *uri = g_strconcat(file, "?immutable=1", NULL);
    g_autoptr(Store) store = connect_to(path, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
    if (!store || !schema_migrate(store, NULL))
        return NULL;
    store_set_notice(store, cause->message);
    store->in_use = true;
    return g_steal_pointer(&store);
}

static bool make_folder(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        return true;
    int cause = errno;
    g_autofree char *name = g_filename_display_name(folder);
    g_set_error(error, STORE_ERROR, cause == ENOSPC ? STORE_ERROR_FULL : STORE_ERROR_READ_ONLY,
                _("Games cannot be stored, because the folder “%s” cannot be made: %s"), name,
                g_strerror(cause));
    return false;
}

Store *store_open(const char *path, GError **error)
{
    if (!make_folder(path, error))
        return NULL;
    g_autoptr(GError) problem = NULL;
    Store *store = open_sound(path, &problem);
    if (g_error_matches(problem, STORE_ERROR, STORE_ERROR_DAMAGED)) {
        g_autofree char *notice = NULL;
        store = recovery_run(path, &notice, error) ? open_sound(path, error) : NULL;
        if (store)
            store_set_notice(store, notice);
        return store;
    }
    if (g_error_matches(problem, STORE_ERROR, STORE_ERROR_READ_ONLY) ||
        g_error_matches(problem, STORE_ERROR, STORE_ERROR_FULL))
        store = open_frozen(path, problem);
    if (!store)
        g_propagate_error(error, g_steal_pointer(&problem));
    return store;
}

Store *store_open_in_memory(void)
{
    g_autoptr(GError) error = NULL;
    Store *store = open_sound(NULL, &error);
    if (!store)
        g_error("%s", error->message); // Only when memory itself has run out.
    return store;
}

void store_close(Store *store)
{
    if (!store)
        return;
    g_hash_table_unref(store->statements);
    sqlite3_close(store->db);
    g_free(store->path);
    g_free(store->notice);
    g_free(store);
}

void store_refresh(Store *store)
{
    int moved = 0;
    if (!store->in_use || sqlite3_txn_state(store->db, NULL) != SQLITE_TXN_NONE)
        return;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    Store *fresh =
        moved || sqlite3_db_readonly(store->db, "main") ? store_open(store->path, NULL) : NULL;
    if (!fresh)
        return;
    Store stale = *store;
    store->db = fresh->db;
    store->statements = fresh->statements;
    fresh->db = stale.db;
    fresh->statements = stale.statements;
    sqlite3_db_config(stale.db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    store_close(fresh);
}

static gboolean is_idle(gpointer sql, gpointer statement, gpointer unused)
{
    return !sqlite3_stmt_busy(statement);
}

void store_release_cache(Store *store)
{
    g_hash_table_foreach_remove(store->statements, is_idle, NULL);
    sqlite3_db_release_memory(store->db);
}

const char *store_path(const Store *store)
{
    return store->path;
}

const char *store_notice(const Store *store)
{
    return store->notice;
}

void store_set_notice(Store *store, const char *notice)
{
    g_free(store->notice);
    store->notice = g_strdup(notice);
}

void store_set_durable(Store *store, bool durable)
{
    // Refused inside a transaction, where the outer one decides.
    store_execute(store, durable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL",
                  NULL);
}

static StoreError classify(const Store *store, int status)
{
    int cause = sqlite3_system_errno(store->db);
    bool no_room = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    switch (status) {
    case SQLITE_FULL:
        return STORE_ERROR_FULL;
    case SQLITE_IOERR: // A quota shows only as a failed write, often with its errno forgotten.
        return no_room || sqlite3_extended_errcode(store->db) == SQLITE_IOERR_WRITE
                   ? STORE_ERROR_FULL
                   : STORE_ERROR_FAILED;
    case SQLITE_CANTOPEN:
        return no_room ? STORE_ERROR_FULL : STORE_ERROR_READ_ONLY;
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return STORE_ERROR_READ_ONLY;
    case SQLITE_BUSY:
        return STORE_ERROR_BUSY;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return STORE_ERROR_DAMAGED;
    default:
        return STORE_ERROR_FAILED;
    }
}

bool store_fail(Store *store, int status, GError **error)
{
    static const char *const messages[] = {
        [STORE_ERROR_FULL] =
            N_("Nothing more can be stored in “%s”, because the disk is full or failing."),
        [STORE_ERROR_READ_ONLY] = N_("Nothing can be stored, because “%s” cannot be written to."),
        [STORE_ERROR_BUSY] = N_("Another program is holding the database “%s”."),
        [STORE_ERROR_DAMAGED] =
            N_("The database “%s” is damaged. It will be repaired when Teahouse next starts."),
    };
    g_autofree char *name = g_filename_display_name(store->path ? store->path : ":memory:");
    StoreError code = classify(store, status);
    if (code == STORE_ERROR_DAMAGED && store->path)
        recovery_mark(store->path);
    if (code == STORE_ERROR_FAILED) {
        g_set_error(error, STORE_ERROR, code, _("The database “%s” could not be used: %s"), name,
                    sqlite3_errmsg(store->db));
    } else {
        g_set_error(error, STORE_ERROR, code, _(messages[code]), name);
    }
    return false;
}
