// The practice room: for each game, today's puzzle and the ways to train.
#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/coach/entries.h"
#include "app/coach/puzzle-page.h"
#include "app/shell/canvas.h"
#include "app/shell/widgets.h"

static const BoardGame *const games[] = {&gomoku_game, &xiangqi_game};

enum { MAX_WIDTH = 860, PICTURE_HEIGHT = 190 };

typedef struct {
    const BoardGame *kind;
    Context *context;
    Puzzle *daily;
    GtkWidget *picture, *daily_button, *daily_note, *rated, *mistakes;
} Column;

#define TYPE_PRACTICE (practice_page_get_type())
G_DECLARE_FINAL_TYPE(PracticePage, practice_page, APP, PRACTICE_PAGE, Page)

struct _PracticePage {
    Page parent;
    Column columns[G_N_ELEMENTS(games)];
};

G_DEFINE_FINAL_TYPE(PracticePage, practice_page, TYPE_PAGE)

static void paint_daily(cairo_t *cr, double width, double height, gpointer data)
{
    const Column *column = data;
    Diagram diagram = diagram_of_game(column->daily->game);
    BoardStyle style = appearance_style(column->context->settings);
    style.flipped =
        column->kind->pieces_move && game_side_to_move(column->daily->game) == SIDE_SECOND;
    BoardLayout layout = layout_fit(&diagram, style, width, height);
    diagram_paint(cr, &diagram, &layout);
}

static void on_daily(Column *column)
{
    puzzle_page_open(column->context, column->kind, DRILL_DAILY);
}

static void on_rated(Column *column)
{
    puzzle_page_open(column->context, column->kind, DRILL_RATED);
}

static void on_mistakes(Column *column)
{
    puzzle_page_open(column->context, column->kind, DRILL_MISTAKES);
}

static void on_lesson(Column *column)
{
    coach_open_lesson(column->context, column->kind);
}

// Its name for screen readers tells the two games' buttons apart.
static GtkWidget *card(Column *column, const char *title, GtkWidget *face, GCallback open)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", face, NULL);
    gtk_widget_add_css_class(button, "game-card");
    g_autofree char *name = g_strdup_printf("%s, %s", title, _(column->kind->entry.title));
    widget_set_name_for_reader(button, name);
    g_signal_connect_swapped(button, "clicked", open, column);
    return button;
}

static GtkWidget *door(Column *column, const char *title, const char *note, GCallback open)
{
    GtkWidget *label = widget_paragraph(note, "dim-label");
    GtkWidget *words =
        widget_box(GTK_ORIENTATION_VERTICAL, 0, widget_paragraph(title, "heading"), label, NULL);
    g_object_set(words, "hexpand", TRUE, "margin-start", 6, NULL);
    GtkWidget *button = card(column, title,
                             widget_box(GTK_ORIENTATION_HORIZONTAL, 8, words,
                                        gtk_image_new_from_icon_name("go-next-symbolic"), NULL),
                             open);
    g_object_set_data(G_OBJECT(button), "note", label);
    return button;
}

static GtkWidget *build_column(Column *column)
{
    column->picture = canvas_new(paint_daily, column, 0);
    g_object_set(column->picture, "height-request", PICTURE_HEIGHT, "vexpand", TRUE, NULL);
    column->daily_note = widget_label("", NULL);
    column->daily_button =
        card(column, _("Daily Puzzle"),
             widget_box(GTK_ORIENTATION_VERTICAL, 2, column->picture,
                        widget_label(_("Daily Puzzle"), "heading"), column->daily_note, NULL),
             G_CALLBACK(on_daily));
    column->rated = door(column, _("Puzzles"), "", G_CALLBACK(on_rated));
    column->mistakes = door(column, _("Your Mistakes"), "", G_CALLBACK(on_mistakes));
    return widget_box(GTK_ORIENTATION_VERTICAL, 8,
                      widget_label(_(column->kind->entry.title), "title-1 brush"),
                      column->daily_button, column->rated, column->mistakes,
                      door(column, _("First Lesson"),
                           _("The moves, the goal and the basic threats"), G_CALLBACK(on_lesson)),
                      NULL);
}

static void set_note(GtkWidget *button, GtkWidget *label, const char *text, bool waiting)
{
    gtk_label_set_text(GTK_LABEL(label), text);
    widget_set_class(label, "accent", waiting);
    widget_set_class(label, "dim-label", !waiting);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
}

static char *describe_mistakes(Standing standing)
{
    if (standing.mistakes_due + standing.mistakes_waiting == 0)
        return g_strdup(_("Review a game, and they gather here"));
    return g_strdup_printf(_("%d due now · %d later"), standing.mistakes_due,
                           standing.mistakes_waiting);
}

static void show_column(Column *column)
{
    const Rules *rules = column->kind->art->rules;
    puzzle_free(column->daily);
    column->daily = trainer_next(column->context, rules, DRILL_DAILY).puzzle;
    canvas_repaint(APP_CANVAS(column->picture));
    bool done = trainer_tried_today(column->context, column->daily);
    set_note(column->daily_button, column->daily_note,
             done ? _("Done. A new one comes tomorrow")
                  : _(column->kind->to_move[game_side_to_move(column->daily->game)]),
             !done);

    Standing standing = trainer_standing(column->context, rules);
    g_autofree char *rated = g_strdup_printf(_("Your rating: %d · solved %d of %d"),
                                             standing.rating, standing.solved, standing.attempts);
    set_note(column->rated, g_object_get_data(G_OBJECT(column->rated), "note"), rated, false);
    g_autofree char *mistakes = describe_mistakes(standing);
    set_note(column->mistakes, g_object_get_data(G_OBJECT(column->mistakes), "note"), mistakes,
             standing.mistakes_due > 0);
    gtk_widget_set_sensitive(column->mistakes, standing.mistakes_due > 0);
}

static void enter(Page *page)
{
    PracticePage *self = APP_PRACTICE_PAGE(page);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        show_column(&self->columns[i]);
    gtk_widget_grab_focus(self->columns[0].daily_button);
}

static void finalize(GObject *object)
{
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        puzzle_free(APP_PRACTICE_PAGE(object)->columns[i].daily);
    G_OBJECT_CLASS(practice_page_parent_class)->finalize(object);
}

static void practice_page_class_init(PracticePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
}

static void practice_page_init(PracticePage *self)
{
}

void coach_open_practice(Context *context)
{
    PracticePage *self = page_new(TYPE_PRACTICE, context, _("Puzzles and Lessons"));
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 24, "homogeneous", TRUE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        self->columns[i] = (Column){.kind = games[i], .context = context};
        gtk_box_append(GTK_BOX(row), build_column(&self->columns[i]));
    }
    widget_set_margins(row, 16);
    page_set_content(
        self, widget_scroller(g_object_new(ADW_TYPE_CLAMP, "maximum-size", MAX_WIDTH,
                                           "tightening-threshold", MAX_WIDTH, "child", row, NULL)));
    page_push(self);
}
