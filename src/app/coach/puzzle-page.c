#include "app/coach/puzzle-page.h"

#include <glib/gi18n.h>

#include "app/arcade/sound/sound.h"
#include "app/board/appearance.h"
#include "app/board/status-card.h"
#include "app/coach/engines.h"
#include "app/coach/line-preview.h"
#include "app/shell/widgets.h"

enum { PANEL_WIDTH = 310, JUDGING_MS = 600, REPLY_MS = 500, TAKE_BACK_MS = 1300, SHOWN_PLIES = 9 };

#define TYPE_PUZZLE_PAGE (puzzle_page_get_type())
G_DECLARE_FINAL_TYPE(PuzzlePage, puzzle_page, APP, PUZZLE_PAGE, Page)

struct _PuzzlePage {
    Page parent;
    const BoardGame *kind;
    EngineClient *engine;
    guint timer;
    LinePreview preview;

    Exercise exercise;
    Game *game;
    Line rest; // Of the solution.
    bool recorded;
    char *consequence; // What the trainer made of the attempt.

    GameBoard *board;
    GtkWidget *icon, *turn, *task, *facts, *standing, *entry;
    StatusCard *status;
};

G_DEFINE_FINAL_TYPE(PuzzlePage, puzzle_page, TYPE_PAGE)

static Settings *settings_of(PuzzlePage *self)
{
    return page_context(self)->settings;
}

static void show_standing(PuzzlePage *self)
{
    Standing standing = trainer_standing(page_context(self), self->kind->art->rules);
    g_autofree char *text =
        self->exercise.puzzle->theme
            ? g_strdup_printf(_("Your rating: %d · solved %d of %d"), standing.rating,
                              standing.solved, standing.attempts)
            : g_strdup_printf(_("Mistakes due: %d · learnt: %d"), standing.mistakes_due,
                              standing.mistakes_learnt);
    gtk_label_set_text(GTK_LABEL(self->standing), text);
    gtk_widget_set_visible(self->standing, self->exercise.drill != DRILL_RETRY);
}

// Only the first try counts.
static void record(PuzzlePage *self, bool solved)
{
    if (self->recorded)
        return;
    self->recorded = true;
    self->consequence = trainer_record(page_context(self), &self->exercise, solved);
    show_standing(self);
}

// The theme would give the answer away, so it is told last.
static void show_facts(PuzzlePage *self, bool with_theme)
{
    const Puzzle *puzzle = self->exercise.puzzle;
    g_autofree char *setup = self->kind->describe_setup(puzzle->game);
    page_set_subtitle(self, setup && *setup ? setup : _(self->kind->entry.title));
    gtk_widget_set_visible(self->facts, puzzle->theme != NULL);
    if (!puzzle->theme)
        return;
    g_autofree char *text = with_theme ? g_strdup_printf(_("Difficulty %d · %s"), puzzle->rating,
                                                         _(puzzle->theme->title))
                                       : g_strdup_printf(_("Difficulty %d"), puzzle->rating);
    gtk_label_set_text(GTK_LABEL(self->facts), text);
}

static void allow_moves(PuzzlePage *self, bool allowed)
{
    game_board_show(self->board, self->game, allowed);
    page_enable_action(self, "hint", allowed);
    page_enable_action(self, "solution", allowed);
}

static void tell(PuzzlePage *self, StatusTone tone, const char *headline, const char *detail)
{
    status_card_show(self->status, tone, headline, detail);
    status_card_add_button(self->status, _("Hint"), "page.hint", false);
    status_card_add_button(self->status, _("Solution"), "page.solution", false);
}

static bool has_more(PuzzlePage *self)
{
    Drill drill = self->exercise.drill;
    return drill == DRILL_MISTAKES
               ? trainer_standing(page_context(self), self->game->rules).mistakes_due > 0
               : drill != DRILL_RETRY;
}

static void finish(PuzzlePage *self, const char *headline, const char *remark)
{
    g_autofree char *detail =
        g_strjoin(remark ? "\n" : "", remark ? remark : "", self->consequence, NULL);
    status_card_show(self->status, STATUS_VERDICT, headline, detail);
    widget_set_class(self->status, "urgent", false); // Red is for wrong answers here.
    if (has_more(self))
        status_card_add_button(self->status, _("Next Puzzle"), "page.new", true);
    else
        status_card_add_button(self->status,
                               self->exercise.drill == DRILL_RETRY ? _("Back to the Review")
                                                                   : _("All Done for Now"),
                               "window.back", true);
    page_enable_action(self, "new", has_more(self));
    show_facts(self, true);
    allow_moves(self, false);
}

static void solved(PuzzlePage *self)
{
    const Puzzle *puzzle = self->exercise.puzzle;
    Move move = game_last_move(self->game);
    const char *remark = move == puzzle->solution.moves[0]
                             ? _("That is the coach's move.")
                             : _("Not the coach's move, but just as good.");
    record(self, true);
    finish(self, _("Solved!"), puzzle->theme ? NULL : remark);
    if (game_outcome(self->game).result == RESULT_NONE)
        board_point_out(self->board, self->game, move, MARK_GREEN, "✓");
    sound_play(settings_of(self), SOUND_WIN);
}

static gboolean reply(gpointer data)
{
    PuzzlePage *self = data;
    self->timer = 0;
    game_play(self->game, self->rest.moves[0]);
    Line left = {0};
    line_append(&left, self->rest.moves + 1, self->rest.length - 1);
    self->rest = left;
    allow_moves(self, true);
    game_board_play_sound(self->board);
    if (left.length == 0)
        solved(self);
    return G_SOURCE_REMOVE;
}

static gboolean take_back(gpointer data)
{
    PuzzlePage *self = data;
    self->timer = 0;
    game_undo(self->game);
    allow_moves(self, true);
    return G_SOURCE_REMOVE;
}

// `why` may be NULL.
static void take_answer(PuzzlePage *self, Answer answer, const char *why)
{
    Move move = game_last_move(self->game);
    if (answer == ANSWER_RIGHT && self->rest.length == 0) {
        solved(self);
    } else if (answer == ANSWER_RIGHT) {
        tell(self, STATUS_CALM, _("Right"), _("Keep going."));
        self->timer = g_timeout_add(REPLY_MS, reply, self);
    } else if (answer == ANSWER_SLOWER) {
        tell(self, STATUS_CALM, _("That wins too"),
             _("But there is a quicker way. Can you see it?"));
        self->timer = g_timeout_add(TAKE_BACK_MS, take_back, self);
    } else {
        record(self, false);
        tell(self, STATUS_URGENT, _("Not that one"), why ? why : _("Look for something stronger."));
        board_point_out(self->board, self->game, move, MARK_RED, "×");
        sound_play(settings_of(self), SOUND_REFUSAL);
        self->timer = g_timeout_add(TAKE_BACK_MS, take_back, self);
    }
}

static void on_judged(const EngineReport *report, void *data)
{
    PuzzlePage *self = data;
    Opinion opinion = opinion_of_report(self->game->rules, report);
    Answer answer = puzzle_judge(self->exercise.puzzle, self->game, &opinion, &self->rest);
    Fact fact = answer == ANSWER_WRONG ? fact_find(self->game, &opinion, true) : (Fact){0};
    g_autofree char *why =
        fact.kind >= FACT_MATERIAL
            ? fact_tell(self->game, &fact, TELL_ALLOWED, appearance_notation(settings_of(self)))
            : NULL;
    take_answer(self, answer, why);
}

static void on_engine_failed(const GError *error, void *data)
{
    tell(data, STATUS_URGENT, _("The move could not be judged"), error->message);
    take_back(data);
}

static void on_move(Move move, gpointer data)
{
    static const SearchCallbacks callbacks = {.done = on_judged, .failed = on_engine_failed};
    PuzzlePage *self = data;
    const Puzzle *puzzle = self->exercise.puzzle;
    game_play(self->game, move);
    allow_moves(self, false);
    game_board_play_sound(self->board);
    Answer answer;
    if (puzzle_judge_at_once(puzzle, self->game, &self->rest, &answer)) {
        take_answer(self, answer,
                    move == puzzle->mistake ? _("That is the move from the game.") : NULL);
        return;
    }
    if (!self->engine) {
        // A mistake is measured by the engine that reviews.
        g_autoptr(EngineSpec) spec =
            puzzle->theme ? engine_spec_builtin(0)
                          : engines_chosen(settings_of(self), self->game->rules, ROLE_ANALYST);
        self->engine = engine_client_new(self->game->rules, spec);
    }
    tell(self, STATUS_CALM, _("Let me see…"), NULL);
    engine_client_search(self->engine, self->game, &(SearchLimits){.move_time = JUDGING_MS},
                         &callbacks, self);
}

static char *describe_task(PuzzlePage *self)
{
    const Puzzle *puzzle = self->exercise.puzzle;
    unsigned moves = (unsigned)(puzzle->solution.length + 1) / 2;
    if (puzzle->theme)
        return g_strdup_printf(ngettext("Win in %u move.", "Win in %u moves.", moves), moves);
    char played[MOVE_TEXT_SIZE];
    game_format_move(puzzle->game, puzzle->mistake, appearance_notation(settings_of(self)), played);
    return g_strdup_printf(_("The game went on with %s. Find a better move."), played);
}

static void clear(PuzzlePage *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    line_preview_stop(&self->preview);
    g_clear_pointer(&self->exercise.puzzle, puzzle_free);
    g_clear_pointer(&self->game, game_free);
    g_clear_pointer(&self->consequence, g_free);
}

static void begin(PuzzlePage *self, Exercise exercise)
{
    static const char *const titles[] = {[DRILL_RATED] = N_("Puzzles"),
                                         [DRILL_DAILY] = N_("Daily Puzzle"),
                                         [DRILL_MISTAKES] = N_("Your Mistakes"),
                                         [DRILL_RETRY] = N_("Try Again")};
    clear(self);
    self->exercise = exercise;
    self->game = game_copy(exercise.puzzle->game);
    self->rest = exercise.puzzle->solution;
    self->recorded = false;

    Side side = game_side_to_move(self->game);
    g_autofree char *task = describe_task(self);
    page_set_title(self, _(titles[exercise.drill]));
    appearance_set_icon_piece(self->icon, self->kind->art, self->kind->emblems[side]);
    gtk_label_set_text(GTK_LABEL(self->turn), _(self->kind->to_move[side]));
    gtk_label_set_text(GTK_LABEL(self->task), task);
    board_view_set_flipped(game_board_view(self->board),
                           self->kind->pieces_move && side == SIDE_SECOND);
    show_facts(self, false);
    show_standing(self);
    tell(self, STATUS_CALM, _("Your move"),
         exercise.drill == DRILL_RETRY
             ? _("Any move as good as the coach's will do.")
             : _("Take your time. Only the first try counts, and a hint is a miss."));
    page_enable_action(self, "new", false);
    allow_moves(self, true);
    game_board_set_overlay(self->board, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(game_board_view(self->board)));
}

ACTION(on_next, PuzzlePage)
{
    Drill drill = self->exercise.drill == DRILL_DAILY ? DRILL_RATED : self->exercise.drill;
    Exercise exercise = trainer_next(page_context(self), self->kind->art->rules, drill);
    if (exercise.puzzle)
        begin(self, exercise);
}

ACTION(on_hint, PuzzlePage)
{
    record(self, false);
    show_facts(self, true);
    MovePath path = self->kind->art->move_path(self->rest.moves[0]);
    g_autofree MarkList *marks = mark_list_new();
    if (path.to != POINT_NONE)
        marks_add(marks, MARK_RING, path.from != POINT_NONE ? path.from : path.to, MARK_GREEN);
    game_board_set_overlay(self->board, marks);
    tell(self, STATUS_CALM, _("Your move"), _("Look at the green ring."));
}

ACTION(on_solution, PuzzlePage)
{
    record(self, false);
    Line line = self->rest;
    if (!self->exercise.puzzle->theme)
        line.length = MIN(line.length, SHOWN_PLIES);
    g_autofree char *moves = line_format(self->game, &line, appearance_notation(settings_of(self)));
    finish(self, _("The solution"), moves);
    line_preview_start(&self->preview, self->board, self->game, &line);
}

ACTION(on_type_move, PuzzlePage)
{
    gtk_widget_grab_focus(self->entry);
}

static void build(PuzzlePage *self)
{
    self->board = game_board_new(page_context(self), self->kind, on_move, self);
    self->icon =
        appearance_piece_icon(settings_of(self), self->kind->art, self->kind->emblems[0], 48);
    self->turn = widget_paragraph("", "title-3");
    self->task = widget_paragraph("", NULL);
    self->facts = widget_paragraph("", "dim-label");
    GtkWidget *brief = widget_box(
        GTK_ORIENTATION_HORIZONTAL, 10, self->icon,
        widget_box(GTK_ORIENTATION_VERTICAL, 2, self->turn, self->task, self->facts, NULL), NULL);
    widget_add_classes(brief, "panel padded");
    self->status = status_card_new();
    self->entry = game_board_new_entry(self->board);
    self->standing = widget_label("", "dim-label numeric");
    GtkWidget *panel = widget_box(GTK_ORIENTATION_VERTICAL, 10, brief, self->status, self->entry,
                                  self->standing, NULL);
    gtk_widget_set_valign(panel, GTK_ALIGN_CENTER);
    page_set_content(self, board_beside_panel(self->board, panel, PANEL_WIDTH));
}

static void enter(Page *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(game_board_view(APP_PUZZLE_PAGE(page)->board)));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&APP_PUZZLE_PAGE(object)->engine, engine_client_free);
    clear(APP_PUZZLE_PAGE(object));
    G_OBJECT_CLASS(puzzle_page_parent_class)->dispose(object);
}

static void puzzle_page_class_init(PuzzlePageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    APP_PAGE_CLASS(class)->enter = enter;
}

static void puzzle_page_init(PuzzlePage *self)
{
}

static void open_with(Context *context, Exercise exercise)
{
    static const GActionEntry actions[] = {
        {.name = "new", .activate = on_next},
        {.name = "hint", .activate = on_hint},
        {.name = "solution", .activate = on_solution},
        {.name = "type-move", .activate = on_type_move},
    };
    PuzzlePage *self = page_new(TYPE_PUZZLE_PAGE, context, "");
    self->kind = board_game_for(exercise.puzzle->game->rules);
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    build(self);
    begin(self, exercise);
    page_push(self);
}

void puzzle_page_open(Context *context, const BoardGame *kind, Drill drill)
{
    Exercise exercise = trainer_next(context, kind->art->rules, drill);
    if (exercise.puzzle)
        open_with(context, exercise);
}

void puzzle_page_retry(Context *context, Puzzle *puzzle)
{
    open_with(context, (Exercise){DRILL_RETRY, .puzzle = puzzle});
}
