#include "app/board/game-board.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/arcade/sound/sound.h"
#include "app/board/appearance.h"
#include "app/shell/widgets.h"

struct _GameBoard {
    AdwBin parent;
    Context *context;
    const BoardGame *kind;
    MoveChosen chosen;
    gpointer data;
    BoardView *view;
    Game *game;
    bool playable;
    MarkList overlay;
};

G_DEFINE_FINAL_TYPE(GameBoard, game_board, ADW_TYPE_BIN)

static void add_destinations(GameBoard *self, MarkList *marks, int from)
{
    Diagram diagram = diagram_of_game(self->game);
    Move moves[RULES_MAX_MOVES];
    size_t count = game_legal_moves(self->game, moves);
    for (size_t i = 0; i < count; i++) {
        MovePath path = self->kind->art->move_path(moves[i]);
        if (path.from == from)
            marks_add(marks, diagram.pieces[path.to] ? MARK_RING : MARK_DOT, path.to, MARK_GREEN);
    }
}

static void refresh_marks(GameBoard *self)
{
    if (!self->game)
        return;
    g_autofree MarkList *marks = g_new(MarkList, 1);
    marks->count = 0;
    if (!self->kind->pieces_move && settings_flag(self->context->settings, &move_numbers_setting))
        marks_add_move_numbers(marks, self->game);
    else
        marks_add_last_move(marks, self->game);
    self->kind->add_marks(self->game, marks);
    for (size_t i = 0; i < self->overlay.count; i++)
        *marks_add(marks, MARK_DOT, 0, 0) = self->overlay.marks[i];
    if (board_view_selected(self->view) != POINT_NONE)
        add_destinations(self, marks, board_view_selected(self->view));
    board_view_set_marks(self->view, marks);
}

static void select_point(GameBoard *self, int point)
{
    board_view_select(self->view, point);
    refresh_marks(self);
}

static void refuse(GameBoard *self, const Reason *reason)
{
    context_toast(self->context, "%s", _(reason->text));
    sound_play(self->context->settings, SOUND_REFUSAL);
}

static bool try_move(GameBoard *self, Move move)
{
    const Reason *refusal = game_check(self->game, move);
    if (!refusal && self->kind->veto)
        refusal = self->kind->veto(self->game, move);
    if (refusal)
        refuse(self, refusal);
    else
        self->chosen(move, self->data);
    return !refusal;
}

static void on_point_chosen(int point, gpointer data)
{
    GameBoard *self = data;
    if (!self->playable)
        return;
    int selected = board_view_selected(self->view);
    uint8_t piece = diagram_of_game(self->game).pieces[point];
    if (!self->kind->pieces_move) {
        if (!piece)
            try_move(self, self->kind->move_between(self->game, POINT_NONE, point));
    } else if (piece && self->kind->piece_side(piece) == game_side_to_move(self->game)) {
        select_point(self, point == selected ? POINT_NONE : point);
    } else if (selected != POINT_NONE) {
        try_move(self, self->kind->move_between(self->game, selected, point));
    }
}

static void on_dropped(int from, int to, gpointer data)
{
    GameBoard *self = data;
    if (self->playable && to != POINT_NONE)
        try_move(self, self->kind->move_between(self->game, from, to));
}

static void finalize(GObject *object)
{
    game_free(APP_GAME_BOARD(object)->game);
    G_OBJECT_CLASS(game_board_parent_class)->finalize(object);
}

static void game_board_class_init(GameBoardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void game_board_init(GameBoard *self)
{
}

GameBoard *game_board_new(Context *context, const BoardGame *kind, MoveChosen chosen, gpointer data)
{
    static const BoardCallbacks callbacks = {.chosen = on_point_chosen, .dropped = on_dropped};
    GameBoard *self = g_object_new(TYPE_GAME_BOARD, NULL);
    self->context = context;
    self->kind = kind;
    self->chosen = chosen;
    self->data = data;
    self->view = board_view_new(kind, context->settings, &callbacks, self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));
    g_signal_connect_object(context->settings, "changed::board-move-numbers",
                            G_CALLBACK(refresh_marks), self, G_CONNECT_SWAPPED);
    return self;
}

// Brings the copy to `game` by the shortest way. Returns whether anything changed.
static bool follow(GameBoard *self, const Game *game)
{
    if (!self->game || strcmp(self->game->setup, game->setup) != 0) {
        game_free(self->game);
        self->game = game_copy(game);
        return true;
    }
    size_t shared = 0;
    while (shared < game->ply && shared < self->game->ply &&
           game->moves[shared] == self->game->moves[shared])
        shared++;
    bool changed = shared != game->ply || shared != self->game->ply;
    while (self->game->ply > shared)
        game_undo(self->game);
    for (size_t ply = shared; ply < game->ply; ply++)
        game_play(self->game, game->moves[ply]);
    return changed;
}

void game_board_show(GameBoard *self, const Game *game, bool playable)
{
    if (follow(self, game))
        self->overlay.count = 0;
    self->playable = playable;
    Diagram diagram = diagram_of_game(game);
    board_view_set_diagram(self->view, &diagram);
    board_view_follow_pointer(self->view, playable && !self->kind->pieces_move);
    if (!playable)
        board_view_select(self->view, POINT_NONE);
    refresh_marks(self);
}

void game_board_set_overlay(GameBoard *self, const MarkList *marks)
{
    self->overlay.count = marks ? marks->count : 0;
    if (marks)
        memcpy(self->overlay.marks, marks->marks, marks->count * sizeof(Mark));
    refresh_marks(self);
}

void game_board_play_sound(GameBoard *self)
{
    static const Sound sounds[] = {
        [MOVE_QUIET] = SOUND_PIECE, [MOVE_CAPTURES] = SOUND_CAPTURE, [MOVE_CHECKS] = SOUND_CHECK};
    sound_play(self->context->settings,
               self->kind->impact ? sounds[self->kind->impact(self->game)] : SOUND_STONE);
}

BoardView *game_board_view(GameBoard *self)
{
    return self->view;
}

static void on_typed(GameBoard *self, GtkEditable *entry)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    if (!*text)
        return;
    if (!self->playable) {
        context_toast(self->context, "%s", _("You cannot move now."));
        return;
    }
    Move move = MOVE_NONE;
    const Reason *refusal = game_parse_move(self->game, text, &move);
    if (refusal)
        refuse(self, refusal);
    if (!refusal && try_move(self, move))
        gtk_editable_set_text(entry, "");
    else
        gtk_editable_select_region(entry, 0, -1);
}

static gboolean return_to_board(GtkWidget *entry, GVariant *arguments, gpointer view)
{
    return gtk_widget_grab_focus(view);
}

GtkWidget *game_board_new_entry(GameBoard *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _(self->kind->move_example),
                                    "max-length", MOVE_TEXT_SIZE, "hexpand", TRUE, NULL);
    widget_set_name_for_reader(entry, _("Type a move"));
    g_signal_connect_object(entry, "activate", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);

    // Captured, so that Ctrl+Z takes back the move and not the typing.
    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keys), GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                               gtk_callback_action_new(return_to_board, self->view, NULL)));
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control>z"),
                               gtk_named_action_new("page.undo")));
    gtk_shortcut_controller_add_shortcut(
        keys, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("<Control><Shift>z"),
                               gtk_named_action_new("page.redo")));
    gtk_widget_add_controller(entry, GTK_EVENT_CONTROLLER(keys));
    return entry;
}

GtkWidget *game_board_new_narrow_entry(GameBoard *self)
{
    GtkWidget *entry = game_board_new_entry(self);
    g_object_set(entry, "placeholder-text", _("Type a move"), "tooltip-text",
                 _(self->kind->move_example), "width-chars", 8, NULL);
    return entry;
}

GtkWidget *board_beside_panel(gpointer board, GtkWidget *panel, int panel_width)
{
    // The clamp keeps long text in the panel from squeezing the board.
    GtkWidget *column = g_object_new(ADW_TYPE_CLAMP, "maximum-size", panel_width,
                                     "tightening-threshold", panel_width, "width-request",
                                     panel_width, "hexpand", FALSE, "child", panel, NULL);
    GtkWidget *both = widget_box(GTK_ORIENTATION_HORIZONTAL, 14, board, column, NULL);
    widget_set_margins(both, 12);
    return both;
}
