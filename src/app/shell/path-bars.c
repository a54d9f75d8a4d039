#include "app/shell/path-bars.h"

#include <gtk/gtk.h>

enum { FAULTY_MINOR_VERSION = 8 };

typedef struct {
    GAsyncReadyCallback callback;
    gpointer data;
    GFileInfo *answer; // weak, since a distribution may have mended the leak
} Query;

static GFileIface original;
static _Thread_local Query *being_answered;

// Nothing else in that GTK asks for just these.
static bool is_from_path_bar(const char *attributes)
{
    return g_str_equal(attributes, "standard::symbolic-icon") ||
           g_str_equal(attributes,
                       "standard::display-name,standard::is-hidden,standard::is-backup");
}

static void on_answered(GObject *file, GAsyncResult *result, gpointer data)
{
    g_autofree Query *query = data;
    being_answered = query;
    query->callback(file, result, query->data);
    being_answered = NULL;
    GFileInfo *forgotten = query->answer;
    g_clear_weak_pointer(&query->answer);
    g_clear_object(&forgotten);
}

static void query_info_async(GFile *file, const char *attributes, GFileQueryInfoFlags flags,
                             int priority, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data)
{
    if (callback && attributes && is_from_path_bar(attributes)) {
        Query *query = g_new(Query, 1);
        *query = (Query){callback, data, NULL};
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

void path_bars_guard(void)
{
    if (gtk_get_minor_version() != FAULTY_MINOR_VERSION)
        return;
    g_autoptr(GFile) local = g_file_new_for_path(g_get_home_dir());
    GFileIface *methods = G_FILE_GET_IFACE(local);
    original = *methods;
    methods->query_info_async = query_info_async;
    methods->query_info_finish = query_info_finish;
}
