// A game's first lesson: one small task after another.
#include <glib/gi18n.h>

#include "app/arcade/sound/sound.h"
#include "app/board/status-card.h"
#include "app/coach/entries.h"
#include "app/coach/line-preview.h"
#include "app/coach/puzzle-page.h"
#include "app/shell/widgets.h"
#include "app/shell/window.h"

enum { PANEL_WIDTH = 310 };

#define TYPE_LESSON (lesson_get_type())
G_DECLARE_FINAL_TYPE(Lesson, lesson, APP, LESSON, Page)

struct _Lesson {
    Page parent;
    const BoardGame *kind;
    const LessonStep *steps;
    int count;
    int current;
    Game *game;

    GameBoard *board;
    GtkWidget *title, *task, *progress, *entry;
    StatusCard *status;
};

G_DEFINE_FINAL_TYPE(Lesson, lesson, TYPE_PAGE)

static void invite(Lesson *self, StatusTone tone, const char *headline, const char *detail)
{
    status_card_show(self->status, tone, headline, detail);
    status_card_add_button(self->status, _("Show Me"), "page.hint", false);
}

static void show_step(Lesson *self, int index)
{
    const LessonStep *step = &self->steps[index];
    self->current = index;
    game_free(self->game);
    self->game = game_new(self->kind->art->rules, step->setup, NULL);
    g_autofree char *place = g_strdup_printf(_("%s · step %d of %d"), _(self->kind->entry.title),
                                             index + 1, self->count);
    page_set_subtitle(self, place);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), (double)index / self->count);
    gtk_label_set_text(GTK_LABEL(self->title), _(step->title));
    gtk_label_set_text(GTK_LABEL(self->task), _(step->task));
    invite(self, STATUS_CALM, _(self->kind->to_move[game_side_to_move(self->game)]), NULL);
    page_enable_action(self, "undo", index > 0);
    page_enable_action(self, "redo", index + 1 < self->count);
    page_enable_action(self, "hint", true);
    game_board_show(self->board, self->game, true);
    game_board_set_overlay(self->board, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(game_board_view(self->board)));
}

static void on_move(Move move, gpointer data)
{
    Lesson *self = data;
    const LessonStep *step = &self->steps[self->current];
    g_auto(GStrv) answers = g_strsplit(step->answers, " ", -1);
    char text[MOVE_TEXT_SIZE];
    game_format_move(self->game, move, NOTATION_PLAIN, text);
    if (!g_strv_contains((const char *const *)answers, text)) {
        invite(self, STATUS_URGENT, _("Not that one"),
               _("That move is allowed, but it is not the one for this task."));
        board_point_out(self->board, self->game, move, MARK_RED, "×");
        return;
    }
    game_play(self->game, move);
    game_board_show(self->board, self->game, false);
    game_board_play_sound(self->board);
    page_enable_action(self, "hint", false);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  (self->current + 1.0) / self->count);
    bool last = self->current + 1 == self->count;
    status_card_show(self->status, STATUS_VERDICT, last ? _("Lesson complete!") : _("Well done!"),
                     _(step->praise));
    widget_set_class(self->status, "urgent", false); // Red is for wrong answers here.
    if (last) {
        sound_play(page_context(self)->settings, SOUND_WIN);
        status_card_add_button(self->status, _("Play Level 1"), "page.play", true);
        status_card_add_button(self->status, _("Puzzles"), "page.puzzles", false);
    } else {
        status_card_add_button(self->status, _("Continue"), "page.redo", true);
    }
}

ACTION(on_hint, Lesson)
{
    g_auto(GStrv) answers = g_strsplit(self->steps[self->current].answers, " ", -1);
    Move move = MOVE_NONE;
    game_parse_move(self->game, answers[0], &move);
    board_point_out(self->board, self->game, move, MARK_GREEN, "");
}

ACTION(on_previous, Lesson)
{
    show_step(self, self->current - 1);
}

ACTION(on_next, Lesson)
{
    show_step(self, self->current + 1);
}

ACTION(on_type_move, Lesson)
{
    gtk_widget_grab_focus(self->entry);
}

ACTION(on_puzzles, Lesson)
{
    page_pop(self);
    puzzle_page_open(page_context(self), self->kind, DRILL_RATED);
}

ACTION(on_play, Lesson)
{
    Context *context = page_context(self);
    const GameEntry *entry = &self->kind->entry;
    // The lesson may have been opened from this game's table, and there must be only one.
    window_go_home(APP_WINDOW(context->window));
    page_push(entry->open(entry, context, &(GameLaunch){.start_new = true, .opponent = "1"}));
}

static void build(Lesson *self)
{
    self->board = game_board_new(page_context(self), self->kind, on_move, self);
    self->title = widget_paragraph("", "title-3");
    self->task = widget_paragraph("", NULL);
    self->progress = gtk_progress_bar_new();
    widget_set_name_for_reader(self->progress, _("Progress of the lesson"));
    GtkWidget *brief =
        widget_box(GTK_ORIENTATION_VERTICAL, 8, self->progress, self->title, self->task, NULL);
    widget_add_classes(brief, "panel padded");
    self->status = status_card_new();
    self->entry = game_board_new_narrow_entry(self->board);
    GtkWidget *steps = widget_box(
        GTK_ORIENTATION_HORIZONTAL, 6,
        widget_icon_button("go-previous-symbolic", _("Previous Step"), "page.undo"), self->entry,
        widget_icon_button("go-next-symbolic", _("Next Step"), "page.redo"), NULL);
    GtkWidget *panel = widget_box(GTK_ORIENTATION_VERTICAL, 10, brief, self->status, steps, NULL);
    gtk_widget_set_valign(panel, GTK_ALIGN_CENTER);
    page_set_content(self, board_beside_panel(self->board, panel, PANEL_WIDTH));
}

static void enter(Page *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(game_board_view(APP_LESSON(page)->board)));
}

static void finalize(GObject *object)
{
    game_free(APP_LESSON(object)->game);
    G_OBJECT_CLASS(lesson_parent_class)->finalize(object);
}

static void lesson_class_init(LessonClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
}

static void lesson_init(Lesson *self)
{
}

void coach_open_lesson(Context *context, const BoardGame *kind)
{
    static const GActionEntry actions[] = {
        {.name = "hint", .activate = on_hint},
        {.name = "undo", .activate = on_previous},
        {.name = "redo", .activate = on_next},
        {.name = "play", .activate = on_play},
        {.name = "puzzles", .activate = on_puzzles},
        {.name = "type-move", .activate = on_type_move},
    };
    Lesson *self = page_new(TYPE_LESSON, context, _("First Lesson"));
    self->kind = kind;
    self->steps = tactics_for(kind->art->rules)->lesson;
    while (self->steps[self->count].title)
        self->count++;
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    build(self);
    show_step(self, 0);
    page_push(self);
}
