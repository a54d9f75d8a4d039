// The user's database. A Store belongs to one thread at a time; a worker opens its own. Any number
// of processes may have the same file open.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Store Store;

#define STORE_ERROR store_error_quark()
GQuark store_error_quark(void);
// Each message is a sentence for the player.
typedef enum {
    STORE_ERROR_FAILED,
    STORE_ERROR_FULL,
    STORE_ERROR_READ_ONLY,
    STORE_ERROR_BUSY,
    STORE_ERROR_DAMAGED,
    STORE_ERROR_NEWER, // Written by a later release, and left untouched.
    STORE_ERROR_NOT_FOUND,
} StoreError;

// Creates the file and its folder if need be, and brings an older schema up to date. A damaged
// file is set aside, and what can be read of it is copied to a new one. `path` is usually
// paths_database().
Store *store_open(const char *path, GError **error);
// Keeps nothing once closed. Lets play go on when store_open() fails.
Store *store_open_in_memory(void);
void store_close(Store *store);
// Frees the compiled statements and the pages of the file that are kept in memory.
void store_release_cache(Store *store);

// NULL for a store in memory.
const char *store_path(const Store *store);
// Something that the player should be told once, such as where a damaged file went; or NULL.
const char *store_notice(const Store *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)
