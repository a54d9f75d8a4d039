// The schema's version, and the steps from each version to the next.
#include <glib/gi18n.h>

#include "store/schema_parts.h"
#include "store/store_private.h"

#define DECLARE(name) extern const char store_##name##_schema[];
#define TEXT_OF(name) store_##name##_schema,
STORE_SCHEMAS(DECLARE)

// steps[n] lists the scripts that lead from version n to n + 1. A released step never changes: a
// new database goes through them all, as an old one goes through the rest.
static const char *const *const steps[] = {
    (const char *const[]){STORE_SCHEMAS(TEXT_OF) NULL},
};

enum { SCHEMA_VERSION = G_N_ELEMENTS(steps) };

static bool read_version(Store *store, gint64 *version, GError **error)
{
    if (!store_number(store, "PRAGMA user_version", version, error))
        return false;
    if (*version < 0)
        return store_fail(store, SQLITE_CORRUPT, error);
    if (*version <= SCHEMA_VERSION)
        return true;
    g_autofree char *name = g_filename_display_name(store->path);
    g_set_error(error, STORE_ERROR, STORE_ERROR_NEWER,
                _("“%s” belongs to a newer version of Teahouse, and was left as it is."), name);
    return false;
}

static bool run_steps(Store *store, GError **error)
{
    gint64 version; // Read again under the lock: another process may have done the work.
    if (!read_version(store, &version, error))
        return false;
    for (; version < SCHEMA_VERSION; version++) {
        for (const char *const *script = steps[version]; *script; script++) {
            if (!store_execute(store, *script, error))
                return false;
        }
    }
    g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %d", SCHEMA_VERSION);
    return store_execute(store, stamp, error);
}

bool schema_migrate(Store *store, GError **error)
{
    gint64 version;
    gint64 tables;
    if (!read_version(store, &version, error))
        return false;
    if (version == SCHEMA_VERSION)
        return true;
    if (!store_number(store,
                      "SELECT count(*) FROM sqlite_schema, pragma_user_version"
                      " WHERE user_version = 0",
                      &tables, error))
        return false;
    if (tables > 0)
        return store_fail(store, SQLITE_CORRUPT, error); // Not ours, or its header is lost.
    return sql_begin(store, error) && sql_end(store, run_steps(store, error), error);
}
