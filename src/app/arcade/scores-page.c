#include "app/arcade/scores-page.h"

#include <glib/gi18n.h>

#include "app/arcade/replay-page.h"
#include "app/arcade/words.h"
#include "app/shell/widgets.h"
#include "store/arcade/runs.h"

enum { BEST_SHOWN = 10, LATEST_AT_A_TIME = 20 };
#define RUN_KEY "arcade-run"

#define TYPE_SCORES_PAGE (scores_page_get_type())
G_DECLARE_FINAL_TYPE(ScoresPage, scores_page, APP, SCORES_PAGE, Page)

struct _ScoresPage {
    Page parent;
    const ArcadeGame *game;
    GPtrArray *tables; // Of strings, in the order of the drop-down.
    GtkWidget *chooser;
    GtkWidget *best;
    GtkWidget *latest;
    GtkWidget *more;
    int latest_limit;
};

G_DEFINE_FINAL_TYPE(ScoresPage, scores_page, TYPE_PAGE)

static void on_row_activated(ScoresPage *self, GtkListBoxRow *row)
{
    const gint64 *id = g_object_get_data(G_OBJECT(row), RUN_KEY);
    Context *context = page_context(self);
    g_autoptr(GError) error = NULL;
    g_autoptr(Replay) replay = runs_load(context->store, self->game->sim, *id, &error);
    if (replay)
        replay_page_push(self->game, context, replay);
    else
        context_toast(context, "%s", error->message);
}

static GtkWidget *new_row(const RunSummary *run, const char *title)
{
    g_autofree char *when = words_for_time(run->updated, true);
    g_autofree char *duration = words_for_duration(run->seconds);
    g_autofree char *details =
        g_strjoin(" · ", when, duration, run->outcome == SIM_WON ? _("Won") : NULL, NULL);
    g_autofree char *score = g_strdup_printf("%d", run->score);
    GtkWidget *words = widget_box(GTK_ORIENTATION_VERTICAL, 0, widget_paragraph(title, NULL),
                                  widget_paragraph(details, "dim-label caption"), NULL);
    gtk_widget_set_hexpand(words, TRUE);
    GtkWidget *content =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 12, words, widget_label(score, "title-3 numeric"),
                   gtk_image_new_from_icon_name("media-playback-start-symbolic"), NULL);
    widget_set_margins(content, 8);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
    g_autofree char *name = g_strjoin(", ", title, score, details, NULL);
    widget_set_name_for_reader(row, name);
    g_object_set_data_full(G_OBJECT(row), RUN_KEY, g_memdup2(&run->id, sizeof run->id), g_free);
    return row;
}

static void fill(ScoresPage *self, GtkWidget *list, const GPtrArray *runs, const GError *error)
{
    widget_remove_children(list);
    GtkWidget *placeholder = widget_label(error ? error->message : _("None yet"), "dim-label");
    widget_set_margins(placeholder, 18);
    gtk_list_box_set_placeholder(GTK_LIST_BOX(list), placeholder);
    for (guint i = 0; runs && i < runs->len; i++) {
        const RunSummary *run = runs->pdata[i];
        g_autofree char *title = list == self->best ? g_strdup_printf(_("Place %u"), i + 1)
                                                    : self->game->describe_table(run->table);
        gtk_list_box_append(GTK_LIST_BOX(list), new_row(run, title));
    }
}

static void show_best(ScoresPage *self)
{
    const char *table =
        self->tables->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser))];
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) runs =
        runs_best(page_context(self)->store, self->game->sim, table, BEST_SHOWN, &error);
    fill(self, self->best, runs, error);
}

static void show_more_latest(ScoresPage *self)
{
    self->latest_limit += LATEST_AT_A_TIME;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) runs =
        runs_latest(page_context(self)->store, self->game->sim, self->latest_limit, &error);
    fill(self, self->latest, runs, error);
    gtk_widget_set_visible(self->more, runs && (int)runs->len == self->latest_limit);
}

static GtkWidget *new_chooser(ScoresPage *self, const char *first)
{
    g_ptr_array_add(self->tables, g_strdup(first));
    g_autoptr(GPtrArray) played = runs_tables(page_context(self)->store, self->game->sim, NULL);
    for (guint i = 0; played && i < played->len; i++) {
        const RunSummary *run = played->pdata[i];
        if (!g_str_equal(run->table, first))
            g_ptr_array_add(self->tables, g_strdup(run->table));
    }
    GtkStringList *names = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->tables->len; i++)
        gtk_string_list_take(names, self->game->describe_table(self->tables->pdata[i]));
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    widget_set_name_for_reader(chooser, _("Score table"));
    g_signal_connect_swapped(chooser, "notify::selected", G_CALLBACK(show_best), self);
    return chooser;
}

static GtkWidget *new_list(ScoresPage *self)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), self);
    return list;
}

Page *scores_page_new(const ArcadeGame *game, Context *context, const char *table)
{
    ScoresPage *self = page_new(TYPE_SCORES_PAGE, context, _("Scores and Replays"));
    page_set_subtitle(self, _(game->entry->title));
    self->game = game;
    self->chooser = new_chooser(self, table);
    self->best = new_list(self);
    self->latest = new_list(self);
    self->more = gtk_button_new_with_label(_("Show More"));
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(show_more_latest), self);
    GtkWidget *columns = widget_box(
        GTK_ORIENTATION_HORIZONTAL, 24,
        widget_box(GTK_ORIENTATION_VERTICAL, 10, widget_paragraph(_("Best scores"), "title-3"),
                   self->chooser, self->best, NULL),
        widget_box(GTK_ORIENTATION_VERTICAL, 10, widget_paragraph(_("Latest runs"), "title-3"),
                   self->latest, self->more, NULL),
        NULL);
    gtk_box_set_homogeneous(GTK_BOX(columns), TRUE);
    widget_set_margins(columns, 20);
    page_set_content(
        self, widget_scroller(g_object_new(ADW_TYPE_CLAMP, "maximum-size", 1000,
                                           "tightening-threshold", 900, "child", columns, NULL)));
    show_best(self);
    show_more_latest(self);
    return APP_PAGE(self);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(APP_SCORES_PAGE(object)->tables);
    G_OBJECT_CLASS(scores_page_parent_class)->finalize(object);
}

static void scores_page_class_init(ScoresPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void scores_page_init(ScoresPage *self)
{
    self->tables = g_ptr_array_new_with_free_func(g_free);
}
