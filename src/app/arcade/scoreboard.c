#include "app/arcade/scoreboard.h"

#include <glib/gi18n.h>

#include "app/arcade/words.h"
#include "app/compat.h"
#include "app/shell/widgets.h"
#include "store/arcade/runs.h"

enum { PANEL_WIDTH = 210 };

typedef struct {
    GtkWidget *row;
    GtkWidget *title;
    GtkWidget *value;
} Figure;

struct _Scoreboard {
    GtkBox parent;
    const ArcadeGame *game;
    Figure score;
    Figure readings[MAX_READINGS];
    GtkWidget *best_panel;
    GtkWidget *best_rows;
};

G_DEFINE_FINAL_TYPE(Scoreboard, scoreboard, GTK_TYPE_BOX)

static const char style[] =
    ".arcade-panel { padding: 12px 16px; }"
    ".arcade-score { font-size: 32px; font-weight: 800; color: @accent_color; }"
    ".arcade-swatch { padding: 3px; min-height: 0; min-width: 0; }"
    ".arcade-swatch:checked { background: alpha(@accent_bg_color, 0.45); }"
    ".arcade-current { color: @accent_color; font-weight: bold; }"
    ".arcade-card { background: alpha(#2a1512, 0.9); color: #fbf3e0; border-radius: 14px;"
    "  border: 1px solid alpha(#f2b33d, 0.6); padding: 16px 28px; }"
    ".arcade-card .title-1 { color: #f2c55f; }"
    ".arcade-card.counting { background: alpha(#2a1512, 0.55); }"
    ".arcade-card.counting .title-1 { font-size: 56px; min-width: 50px; }";

static void scoreboard_class_init(ScoreboardClass *class)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    compat_load_css(provider, style);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

// An inscription's size does not follow its text, so a new value never lays the window out again.
static Figure add_figure(GtkWidget *panel, GtkOrientation orientation, const char *classes)
{
    Figure figure = {.title = widget_label("", "dim-label"), .value = gtk_inscription_new("")};
    gtk_label_set_xalign(GTK_LABEL(figure.title), 0);
    g_object_set(figure.value, "hexpand", TRUE, "xalign",
                 orientation == GTK_ORIENTATION_HORIZONTAL ? 1.0 : 0.0, NULL);
    widget_add_classes(figure.value, classes);
    figure.row = widget_box(orientation, 0, figure.title, figure.value, NULL);
    gtk_box_append(GTK_BOX(panel), figure.row);
    return figure;
}

static GtkWidget *add_panel(Scoreboard *self)
{
    GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    widget_add_classes(panel, "panel arcade-panel");
    gtk_box_append(GTK_BOX(self), panel);
    return panel;
}

static void scoreboard_init(Scoreboard *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
    GtkWidget *panel = add_panel(self);
    self->score = add_figure(panel, GTK_ORIENTATION_VERTICAL, "arcade-score numeric");
    for (int i = 0; i < MAX_READINGS; i++)
        self->readings[i] = add_figure(panel, GTK_ORIENTATION_HORIZONTAL, "heading numeric");
    self->best_panel = add_panel(self);
    self->best_rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(self->best_panel), widget_paragraph(_("Best scores"), "dim-label"));
    gtk_box_append(GTK_BOX(self->best_panel), self->best_rows);
    gtk_widget_set_visible(self->best_panel, FALSE);
}

Scoreboard *scoreboard_new(const ArcadeGame *game)
{
    Scoreboard *self = g_object_new(TYPE_SCOREBOARD, NULL);
    self->game = game;
    return self;
}

static void show_figure(const Figure *figure, const Reading *reading)
{
    gtk_widget_set_visible(figure->row, reading->title != NULL);
    if (!reading->title)
        return;
    bool same_title = g_str_equal(gtk_label_get_text(GTK_LABEL(figure->title)), reading->title);
    if (same_title &&
        !g_strcmp0(gtk_inscription_get_text(GTK_INSCRIPTION(figure->value)), reading->value))
        return;
    if (!same_title)
        gtk_label_set_text(GTK_LABEL(figure->title), reading->title);
    gtk_inscription_set_text(GTK_INSCRIPTION(figure->value), reading->value);
    g_autofree char *name = g_strdup_printf("%s: %s", reading->title, reading->value);
    widget_set_name_for_reader(figure->value, name);
}

void scoreboard_show(Scoreboard *self, const Scene *scene)
{
    Reading score;
    reading_set(&score, _("Score"), "%d", self->game->sim->status(scene->state).score);
    show_figure(&self->score, &score);
    Reading readings[MAX_READINGS] = {0};
    self->game->read_out(scene, readings);
    for (int i = 0; i < MAX_READINGS; i++)
        show_figure(&self->readings[i], &readings[i]);
}

void scoreboard_show_best(Scoreboard *self, const GPtrArray *best, gint64 current)
{
    gtk_widget_set_visible(self->best_panel, best != NULL);
    widget_remove_children(self->best_rows);
    if (best && best->len == 0)
        gtk_box_append(GTK_BOX(self->best_rows), widget_paragraph(_("None yet"), NULL));
    for (guint i = 0; best && i < best->len; i++) {
        const RunSummary *run = best->pdata[i];
        g_autofree char *text = g_strdup_printf("%u.  %d", i + 1, run->score);
        g_autofree char *day = words_for_time(run->updated, false);
        GtkWidget *score =
            widget_label(text, run->id == current ? "numeric arcade-current" : "numeric");
        g_object_set(score, "hexpand", TRUE, "xalign", 0.0, NULL);
        gtk_box_append(GTK_BOX(self->best_rows),
                       widget_box(GTK_ORIENTATION_HORIZONTAL, 6, score,
                                  widget_label(day, "dim-label caption"), NULL));
    }
}

GtkWidget *scoreboard_beside(Scoreboard *self, GtkWidget *field, GtkWidget *footer)
{
    GtkWidget *column = widget_box(GTK_ORIENTATION_VERTICAL, 10, GTK_WIDGET(self), footer, NULL);
    gtk_widget_set_valign(column, GTK_ALIGN_CENTER);
    GtkWidget *side = widget_scroller(column);
    g_object_set(side, "width-request", PANEL_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *row = widget_box(GTK_ORIENTATION_HORIZONTAL, 14, field, side, NULL);
    widget_set_margins(row, 14);
    return row;
}
