// The inside of a Store, for the files that open, migrate and recover it.
#pragma once

#include "store/sql.h"

struct Store {
    sqlite3 *db;
    char *path;
    char *notice;
    GHashTable *statements; // Compiled, by their text.
    bool in_use;            // A file that has been opened, checked and handed out.
    int depth;              // Of nested transactions.
};

// A connection with nothing read or written yet. `path` is NULL for memory.
Store *store_connect(const char *path, GError **error);
// Moves to the file now at the store's path, if another process has repaired the database or it
// can be written to again.
void store_refresh(Store *store);
void store_set_notice(Store *store, const char *notice);
// Turns a failed SQLite status into a STORE_ERROR. Returns false.
bool store_fail(Store *store, int status, GError **error);
// Several statements, run once.
bool store_execute(Store *store, const char *script, GError **error);
// The single number that `sql` yields.
bool store_number(Store *store, const char *sql, gint64 *number, GError **error);
// Whether commits wait for the disk. Either way they survive a kill; only a power cut can take
// the last few that did not wait.
void store_set_durable(Store *store, bool durable);

// Brings the schema up to date, or fails with STORE_ERROR_NEWER.
bool schema_migrate(Store *store, GError **error);

// Damage found in the middle of work is marked, and repaired when the store is next opened.
void recovery_mark(const char *path);
// Fails with STORE_ERROR_DAMAGED if the store needs recovery_run().
bool recovery_check(Store *store, GError **error);
// Sets the file aside and puts what can be read in its place. `*notice` says so, unless another
// process got there first.
bool recovery_run(const char *path, char **notice, GError **error);
