#include "app/files/open.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/arcade/entries.h"
#include "app/compat.h"
#include "app/files/describe.h"
#include "app/library/collection-page.h"
#include "app/library/library-page.h"
#include "app/shell/widgets.h"
#include "app/shell/window.h"
#include "records/read.h"

enum { SLOW_READ_MS = 400 };

static const char *const encodings[] = {"UTF-8",  "GBK",          "GB18030", "Big5",
                                        "UTF-16", "Windows-1252", NULL};

// One reading, done on a worker thread.
typedef struct {
    GFile *file;   // NULL for pasted text.
    GBytes *bytes; // Of the file, once read.
    char *name;
    const char *encoding;
} Source;

typedef struct {
    Context *context;
    GFile *last_file;
    GCancellable *reading;
    guint slow_timer;
    GtkDropDown *encoding_choice;
} Opener;

static void source_free(gpointer data)
{
    Source *source = data;
    g_clear_object(&source->file);
    g_clear_pointer(&source->bytes, g_bytes_unref);
    g_free(source->name);
    g_free(source);
}

static Opener *opener_of(gpointer window)
{
    return g_object_get_data(window, "opener");
}

static void stop_reading(Opener *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    g_clear_handle_id(&self->slow_timer, g_source_remove);
}

static void opener_free(gpointer data)
{
    Opener *self = data;
    stop_reading(self);
    g_clear_object(&self->last_file);
    g_free(self);
}

static void read_in_thread(GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
    Source *source = data;
    GError *error = NULL;
    if (source->file)
        source->bytes = records_file_bytes(source->file, cancellable, &error);
    RecordsBatch *batch =
        source->bytes ? records_load(source->bytes, source->encoding, cancellable, &error) : NULL;
    if (batch)
        g_task_return_pointer(task, batch, (GDestroyNotify)records_batch_free);
    else
        g_task_return_error(task, error);
}

static void show_failure(Context *context, const Source *source, const char *cause)
{
    g_autofree char *heading = source->file
                                   ? g_strdup_printf(_("“%s” cannot be opened"), source->name)
                                   : g_strdup(_("That text cannot be opened"));
    compat_show_message(context->window, heading, cause);
}

static void show_batch(Context *context, const Source *source, RecordsBatch *batch)
{
    g_autofree char *problems = describe_problems(batch->problems);
    if (batch->records->len == 0) {
        show_failure(context, source, *problems ? problems : _("There is no game in it."));
        return;
    }
    if (batch->records->len == 1)
        collection_show_record(context, g_ptr_array_steal_index(batch->records, 0), 0);
    else
        collection_open(context, batch->records, source->name, source->bytes, source->encoding);
    if (*problems)
        compat_show_message(context->window, _("Not everything could be read"), problems);
}

static void on_read(GObject *window, GAsyncResult *result, gpointer data)
{
    const Source *source = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autoptr(RecordsBatch) batch = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
        !window_top_page(APP_WINDOW(window)))
        return;
    Opener *self = opener_of(window);
    stop_reading(self);
    context_dismiss_toast(self->context);
    if (batch)
        show_batch(self->context, source, batch);
    else
        show_failure(self->context, source, error->message);
}

static gboolean say_still_reading(gpointer data)
{
    Opener *self = data;
    self->slow_timer = 0;
    context_toast(self->context, "%s", _("Reading…"));
    return G_SOURCE_REMOVE;
}

static void start_reading(Opener *self, Source source)
{
    stop_reading(self);
    self->reading = g_cancellable_new();
    self->slow_timer = g_timeout_add(SLOW_READ_MS, say_still_reading, self);
    g_autoptr(GTask) task = g_task_new(self->context->window, self->reading, on_read, NULL);
    g_task_set_task_data(task, g_memdup2(&source, sizeof source), source_free);
    g_task_run_in_thread(task, read_in_thread);
}

static void read_file(Opener *self, GFile *file, const char *encoding)
{
    g_autofree char *name = g_file_get_basename(file);
    g_set_object(&self->last_file, file);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(
                                    G_ACTION_MAP(g_application_get_default()), "reopen")),
                                TRUE);
    start_reading(self, (Source){.file = g_object_ref(file),
                                 .name = g_filename_display_name(name),
                                 .encoding = encoding});
}

void open_file(Context *context, GFile *file)
{
    if (!arcade_open_file(context, file))
        read_file(opener_of(context->window), file, NULL);
}

// Copying or dragging a file gives a list of files; anything else gives text.
static gboolean open_value(Opener *self, const GValue *value)
{
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        GSList *files = g_value_get_boxed(value);
        if (files && (files->next || g_file_query_file_type(files->data, G_FILE_QUERY_INFO_NONE,
                                                            NULL) == G_FILE_TYPE_DIRECTORY))
            library_open_importing(self->context, files);
        else if (files)
            open_file(self->context, files->data);
        return files != NULL;
    }
    const char *text = g_value_get_string(value);
    if (text)
        start_reading(self, (Source){.bytes = g_bytes_new(text, strlen(text)),
                                     .name = g_strdup(_("Pasted Games"))});
    return text != NULL;
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWindow) window = data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (window_top_page(APP_WINDOW(window)) && !(value && open_value(opener_of(window), value)))
        context_toast(opener_of(window)->context, "%s", _("There is nothing to paste."));
}

ACTION(on_paste, Opener)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self->context->window));
    bool files =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
    gdk_clipboard_read_value_async(clipboard, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                   g_object_ref(self->context->window));
}

static void on_file_chosen(GtkWidget *window, GFile *file)
{
    open_file(opener_of(window)->context, file);
}

ACTION(on_open, Opener)
{
    compat_choose_files(self->context->window, _("Open a Game, a Level Set or a Replay"), false,
                        on_file_chosen);
}

static void on_encoding_chosen(GtkWidget *window)
{
    Opener *self = opener_of(window);
    g_autoptr(GFile) file = g_object_ref(self->last_file);
    read_file(self, file, encodings[gtk_drop_down_get_selected(self->encoding_choice)]);
}

ACTION(on_reopen, Opener)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(encodings);
    widget_set_name_for_reader(choice, _("Encoding"));
    self->encoding_choice = GTK_DROP_DOWN(choice);
    compat_ask(self->context->window, _("Which encoding is the file in?"), choice, _("Reopen"),
               on_encoding_chosen);
}

void open_install(Context *context)
{
    static const GActionEntry actions[] = {
        {.name = "open", .activate = on_open},
        {.name = "paste", .activate = on_paste},
        {.name = "reopen", .activate = on_reopen},
    };
    Opener *self = g_new0(Opener, 1);
    self->context = context;
    g_object_set_data_full(G_OBJECT(context->window), "opener", self, opener_free);
    GActionMap *application = G_ACTION_MAP(g_application_get_default());
    g_action_map_add_action_entries(application, actions, G_N_ELEMENTS(actions), self);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(application, "reopen")),
                                FALSE);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(open_value), self);
    gtk_widget_add_controller(GTK_WIDGET(context->window), GTK_EVENT_CONTROLLER(target));
}
