// The moves that the library's games made from this position, and how they scored.

#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/shell/canvas.h"
#include "app/shell/widgets.h"
#include "app/study/study-private.h"
#include "store/library.h"

enum { MAX_MOVES_SHOWN = 30, BAR_HEIGHT = 20, NARROWEST_LABELLED_PART = 30 };

typedef struct {
    Study *study;
    GtkWidget *list;
    GtkWidget *summary;
    guint refresh_source;
} Explorer;

typedef struct {
    int percent[3]; // The first side's wins, draws, the second side's wins.
    bool red_and_black;
} Shares;

static Shares shares_of(const LibraryMove *move, const BoardGame *kind)
{
    const int *results = move->results;
    int decided = move->games - results[RESULT_NONE];
    Shares shares = {.red_and_black = kind->pieces_move};
    if (decided > 0) {
        shares.percent[0] = (200 * results[RESULT_FIRST_WINS] + decided) / (2 * decided);
        shares.percent[1] =
            (200 * (results[RESULT_FIRST_WINS] + results[RESULT_DRAW]) + decided) / (2 * decided) -
            shares.percent[0];
        shares.percent[2] = 100 - shares.percent[0] - shares.percent[1];
    }
    return shares;
}

static void paint_bar(cairo_t *cr, double width, double height, gpointer data)
{
    static const Rgb fills[2][3] = {{0x26262A, 0x8F887B, 0xE9E3D3}, {0xB23A26, 0x8F887B, 0x26262A}};
    const Shares *shares = data;
    ink_rounded_rectangle(cr, 0, 0, width, height, 5);
    cairo_clip(cr);
    double x = 0;
    for (int i = 0; i < 3; i++) {
        double part = width * shares->percent[i] / 100;
        ink_set(cr, fills[shares->red_and_black][i], 1);
        cairo_rectangle(cr, x, 0, part, height);
        cairo_fill(cr);
        g_autofree char *label = g_strdup_printf("%d%%", shares->percent[i]);
        ink_set(cr, i == 2 && !shares->red_and_black ? 0x26262A : 0xFFFFFF, 1);
        if (part >= NARROWEST_LABELLED_PART)
            ink_text(cr, label, FACE_BOLD, 11, x + part / 2, height / 2);
        x += part;
    }
}

static GtkWidget *move_row(Explorer *self, const LibraryMove *move)
{
    char text[MOVE_TEXT_SIZE];
    game_format_move(self->study->cursor->game, move->move,
                     appearance_notation(page_context(self->study)->settings), text);
    g_autofree char *count = g_strdup_printf("%d", move->games);
    GtkWidget *name =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "width-request", 76, NULL);
    GtkWidget *games =
        g_object_new(GTK_TYPE_LABEL, "label", count, "xalign", 1.0, "width-chars", 6, NULL);
    widget_add_classes(games, "dim-label numeric");

    Shares *shares = g_new(Shares, 1);
    *shares = shares_of(move, self->study->kind);
    GtkWidget *bar = canvas_new(paint_bar, shares, 0);
    g_object_set_data_full(G_OBJECT(bar), "shares", shares, g_free);
    g_object_set(bar, "hexpand", TRUE, "height-request", BAR_HEIGHT, "valign", GTK_ALIGN_CENTER,
                 NULL);

    GtkWidget *row =
        g_object_new(GTK_TYPE_BUTTON, "child",
                     widget_box(GTK_ORIENTATION_HORIZONTAL, 10, name, games, bar, NULL),
                     "has-frame", FALSE, "focus-on-click", FALSE, "action-name", "page.choose",
                     "action-target", g_variant_new_uint32(move->move), NULL);
    // Translators: a move, its games, then the first side's wins, the draws and the other side's
    // wins.
    g_autofree char *spoken = g_strdup_printf(
        ngettext("%s: %d game, %d%% won, %d%% drawn, %d%% lost",
                 "%s: %d games, %d%% won, %d%% drawn, %d%% lost", move->games),
        text, move->games, shares->percent[0], shares->percent[1], shares->percent[2]);
    widget_set_name_for_reader(row, spoken);
    return row;
}

static gboolean refresh(gpointer data)
{
    Explorer *self = data;
    self->refresh_source = 0;
    widget_remove_children(self->list);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) moves =
        library_explore(page_context(self->study)->store, self->study->cursor->game, &error);
    int games = 0;
    for (guint i = 0; moves && i < moves->len; i++) {
        const LibraryMove *move = &g_array_index(moves, LibraryMove, i);
        games += move->games;
        if (i < MAX_MOVES_SHOWN)
            gtk_box_append(GTK_BOX(self->list), move_row(self, move));
    }
    g_autofree char *found = g_strdup_printf(
        ngettext("%d game in your library", "%d games in your library", games), games);
    gtk_label_set_text(GTK_LABEL(self->summary),
                       error       ? error->message
                       : games > 0 ? found
                                   : _("No game in your library goes on from here."));
    return G_SOURCE_REMOVE;
}

// When idle, so that stepping quickly through a game does not wait for the database.
static void schedule_refresh(GtkWidget *root)
{
    Explorer *self = g_object_get_data(G_OBJECT(root), "explorer");
    if (gtk_widget_get_mapped(root) && !self->refresh_source)
        self->refresh_source = g_idle_add(refresh, self);
}

static void on_hidden(Explorer *self)
{
    g_clear_handle_id(&self->refresh_source, g_source_remove);
}

GtkWidget *study_explorer_tab(Study *study)
{
    Explorer *self = g_new0(Explorer, 1);
    self->study = study;
    self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->summary = widget_paragraph("", "dim-label");
    gtk_widget_set_hexpand(self->summary, TRUE);
    GtkWidget *scroller = widget_scroller(self->list);
    gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(scroller), 170);
    GtkWidget *heading =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 6, self->summary,
                   widget_button(_("Show Games"), "page.find-position", NULL), NULL);
    GtkWidget *root = widget_box(GTK_ORIENTATION_VERTICAL, 6, heading, scroller, NULL);
    widget_add_classes(root, "panel padded moves");

    g_object_set_data_full(G_OBJECT(root), "explorer", self, g_free);
    g_signal_connect_after(root, "map", G_CALLBACK(schedule_refresh), NULL);
    g_signal_connect_swapped(root, "unmap", G_CALLBACK(on_hidden), self);
    g_signal_connect_object(study, "position-changed", G_CALLBACK(schedule_refresh), root,
                            G_CONNECT_SWAPPED);
    return root;
}
