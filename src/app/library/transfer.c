#include "app/library/transfer.h"

#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/compat.h"
#include "app/files/describe.h"
#include "app/shell/widgets.h"
#include "store/library_files.h"

enum { PROGRESS_STEPS = 1000, PROGRESS_POLL_MS = 100 };

// The worker has it to itself, but for `progress`. One of files, bytes and ids is set.
typedef struct {
    char *database;
    GPtrArray *files;
    GBytes *bytes;
    const char *encoding;
    GArray *ids;
    char *name; // Of the bytes, or the path to export to.
    Notation notation;

    gint progress;
    ImportTally tally;
    GPtrArray *exported;
    GPtrArray *problems;
} Job;

struct _Transfer {
    AdwBin parent;
    Context *context;
    GtkWidget *label;
    GtkWidget *bar;
    GPtrArray *waiting_files;
    GTask *task; // NULL while idle.
    guint timer;
};

G_DEFINE_FINAL_TYPE(Transfer, transfer, ADW_TYPE_BIN)

static void job_free(gpointer data)
{
    Job *job = data;
    g_free(job->database);
    g_clear_pointer(&job->files, g_ptr_array_unref);
    g_clear_pointer(&job->bytes, g_bytes_unref);
    g_clear_pointer(&job->ids, g_array_unref);
    g_free(job->name);
    g_clear_pointer(&job->exported, g_ptr_array_unref);
    g_ptr_array_unref(job->problems);
    g_free(job);
}

static void note_progress(double fraction, void *job)
{
    g_atomic_int_set(&((Job *)job)->progress, (int)(fraction * PROGRESS_STEPS));
}

static void note_import_progress(double fraction, const ImportTally *tally, void *job)
{
    note_progress(fraction, job);
}

static void note_problem(const char *message, void *job)
{
    g_ptr_array_add(((Job *)job)->problems, g_strdup(message));
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    GError *error = NULL;
    ImportOptions importing = {job->encoding, cancellable, note_import_progress, note_problem, job};
    ExportOptions exporting = {job->notation, cancellable, note_progress, note_problem, job};
    Store *store = store_open(job->database, &error);
    if (store && job->ids)
        job->exported = library_export(store, job->ids, job->name, &exporting, &error);
    else if (store && job->bytes)
        library_import_bytes(store, job->name, job->bytes, &importing, &job->tally, &error);
    else if (store)
        library_import(store, job->files, &importing, &job->tally, &error);
    g_clear_pointer(&store, store_close);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void add_line(GString *text, const char *line)
{
    if (line && *line)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static void summarise_export(const Job *job, GString *summary, GString *details)
{
    for (guint i = 0; job->exported && i < job->exported->len; i++) {
        const ExportedFile *file = job->exported->pdata[i];
        g_autofree char *name = g_filename_display_basename(file->path);
        g_autofree char *line = g_strdup_printf(
            ngettext("%d game was saved to “%s”.", "%d games were saved to “%s”.", file->games),
            file->games, name);
        g_autofree char *losses = records_loss_text(file->losses);
        add_line(summary, line);
        add_line(details, losses);
    }
}

static void summarise_import(const ImportTally *tally, GString *summary)
{
    g_string_printf(summary, ngettext("%d game was added.", "%d games were added.", tally->added),
                    tally->added);
    if (tally->duplicates > 0) {
        g_string_append_c(summary, ' ');
        g_string_append_printf(summary,
                               ngettext("%d was in the library already.",
                                        "%d were in the library already.", tally->duplicates),
                               tally->duplicates);
    }
}

static void report(Transfer *self, const Job *job, const GError *error)
{
    g_autoptr(GString) summary = g_string_new("");
    g_autoptr(GString) details = g_string_new("");
    if (job->ids)
        summarise_export(job, summary, details);
    else
        summarise_import(&job->tally, summary);
    g_autofree char *problems = describe_problems(job->problems);
    add_line(details, problems);
    if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        add_line(details, error->message);
    if (summary->len == 0)
        add_line(summary, _("Nothing was exported."));

    if (details->len > 0)
        compat_show_message(self, summary->str, details->str);
    else
        context_toast(self->context, "%s", summary->str);
}

static gboolean on_timer(gpointer data);

static void on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Transfer) self = data;
    g_autoptr(GTask) task = g_steal_pointer(&self->task);
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(task, &error);
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    report(self, g_task_get_task_data(task), error);
    g_signal_emit_by_name(self, "finished");
}

static void keep_timer_running(Transfer *self)
{
    if (!self->timer)
        self->timer = g_timeout_add(PROGRESS_POLL_MS, on_timer, self);
}

static void start(Transfer *self, Job plan)
{
    Job *job = g_memdup2(&plan, sizeof plan);
    job->problems = g_ptr_array_new_with_free_func(g_free);
    job->database = g_strdup(store_path(self->context->store));
    if (self->task || !job->database) {
        context_toast(self->context, "%s",
                      self->task ? _("Wait for the import or export to finish.")
                                 : _("The library is not available."));
        job_free(job);
        return;
    }
    gtk_label_set_text(GTK_LABEL(self->label), job->ids ? _("Exporting…") : _("Importing…"));
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), 0);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    // The widget is not the task's source, which the worker thread might be the last to release.
    self->task = g_task_new(NULL, cancellable, on_finished, g_object_ref(self));
    g_task_set_task_data(self->task, job, job_free);
    g_task_run_in_thread(self->task, work);
    keep_timer_running(self);
}

static gboolean on_timer(gpointer data)
{
    Transfer *self = data;
    if (!self->task && self->waiting_files)
        start(self, (Job){.files = g_steal_pointer(&self->waiting_files)});
    if (!self->task) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    Job *job = g_task_get_task_data(self->task);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar),
                                  (double)g_atomic_int_get(&job->progress) / PROGRESS_STEPS);
    return G_SOURCE_CONTINUE;
}

void transfer_import_file(Transfer *self, GFile *file)
{
    if (!self->waiting_files)
        self->waiting_files = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(self->waiting_files, g_object_ref(file));
    keep_timer_running(self);
}

void transfer_import_bytes(Transfer *self, const char *name, GBytes *bytes, const char *encoding)
{
    start(self, (Job){.name = g_strdup(name), .bytes = g_bytes_ref(bytes), .encoding = encoding});
}

void transfer_export(Transfer *self, GArray *ids, const char *path)
{
    start(self, (Job){.name = g_strdup(path),
                      .ids = g_array_ref(ids),
                      .notation = appearance_notation(self->context->settings)});
}

static void cancel(Transfer *self)
{
    g_clear_pointer(&self->waiting_files, g_ptr_array_unref);
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
}

static void unroot(GtkWidget *widget)
{
    cancel(APP_TRANSFER(widget));
    g_clear_handle_id(&APP_TRANSFER(widget)->timer, g_source_remove);
    GTK_WIDGET_CLASS(transfer_parent_class)->unroot(widget);
}

static void transfer_class_init(TransferClass *class)
{
    GTK_WIDGET_CLASS(class)->unroot = unroot;
    g_signal_new("finished", TYPE_TRANSFER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void transfer_init(Transfer *self)
{
    self->label = widget_label("", NULL);
    self->bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = widget_button(_("Cancel"), NULL, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(cancel), self);
    g_object_set(self, "visible", FALSE, "child",
                 widget_box(GTK_ORIENTATION_HORIZONTAL, 12, self->label, self->bar, button, NULL),
                 NULL);
    widget_add_classes(self, "panel padded");
}

Transfer *transfer_new(Context *context)
{
    Transfer *self = g_object_new(TYPE_TRANSFER, NULL);
    self->context = context;
    return self;
}
