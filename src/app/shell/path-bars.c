#include "app/shell/path-bars.h"

#include <gtk/gtk.h>

enum { OLD_MINOR_VERSION = 8, NEW_MINOR_VERSION = 22 };

typedef struct {
    GAsyncReadyCallback callback;
    gpointer data;
    GCancellable *cancellable; // NULL if the path bar frees it in any case
    GFileInfo *answer;         // weak, since a distribution may have mended the leak
} Query;

static GFileIface original;
static _Thread_local Query *being_answered;

// Nothing but the path bar asks for just these attributes.
static bool asks_for_name(const char *attributes)
{
    return g_strcmp0(attributes,
                     "standard::display-name,standard::is-hidden,standard::is-backup") == 0;
}

static bool asks_for_icon(const char *attributes)
{
    return gtk_get_minor_version() == OLD_MINOR_VERSION &&
           g_strcmp0(attributes, "standard::symbolic-icon") == 0;
}

static guint references_to(GCancellable *cancellable)
{
    return cancellable ? g_atomic_int_get(&G_OBJECT(cancellable)->ref_count) : 0;
}

// Until then the path bar lists it, to cancel it on the next change of folder or on closing.
static void free_once_cancelled(GCancellable *cancellable)
{
    if (g_cancellable_is_cancelled(cancellable))
        g_object_unref(cancellable);
    else
        g_signal_connect(cancellable, "cancelled", G_CALLBACK(g_object_unref), NULL);
}

static void on_answered(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autofree Query *query = data;
    guint references = references_to(query->cancellable);
    being_answered = query;
    query->callback(file, result, query->data);
    being_answered = NULL;
    if (query->cancellable && references_to(query->cancellable) == references)
        free_once_cancelled(query->cancellable);
    GFileInfo *forgotten = query->answer;
    g_clear_weak_pointer(&query->answer);
    g_clear_object(&forgotten);
}

static void query_info_async(GFile *file, const char *attributes, GFileQueryInfoFlags flags,
                             int priority, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data)
{
    if (callback && (asks_for_name(attributes) || asks_for_icon(attributes))) {
        Query *query = g_new(Query, 1);
        *query = (Query){callback, data, asks_for_name(attributes) ? cancellable : NULL, NULL};
        callback = on_answered;
        data = query;
    }
    original.query_info_async(file, attributes, flags, priority, cancellable, callback, data);
}

static GFileInfo *query_info_finish(GFile *file, GAsyncResult *result, GError **error)
{
    GFileInfo *info = original.query_info_finish(file, result, error);
    Query *query = g_steal_pointer(&being_answered);
    if (query)
        g_set_weak_pointer(&query->answer, info);
    return info;
}

static void intercept_queries(GFile *sample)
{
    GFileIface *methods = G_FILE_GET_IFACE(sample);
    if (methods->query_info_async != original.query_info_async)
        return;
    methods->query_info_async = query_info_async;
    methods->query_info_finish = query_info_finish;
}

void path_bars_guard(void)
{
    guint minor = gtk_get_minor_version();
    if (minor != OLD_MINOR_VERSION && minor != NEW_MINOR_VERSION)
        return;
    g_autoptr(GFile) local = g_file_new_for_path(g_get_home_dir());
    // Without GVfs, this is a stand-in whose every query fails.
    g_autoptr(GFile) recent = g_vfs_get_file_for_uri(g_vfs_get_local(), "recent:///");
    original = *G_FILE_GET_IFACE(local);
    intercept_queries(local);
    intercept_queries(recent);
}
