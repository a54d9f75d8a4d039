#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/shell/widgets.h"
#include "app/table/table-private.h"

enum { PANEL_WIDTH = 290 };

static GtkWidget *tool_row(void)
{
    GtkWidget *history =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 0,
                   widget_icon_button("edit-undo-symbolic", _("Undo"), "page.undo"),
                   widget_icon_button("edit-redo-symbolic", _("Redo"), "page.redo"), NULL);
    gtk_widget_add_css_class(history, "linked");
    GtkWidget *row = widget_box(GTK_ORIENTATION_HORIZONTAL, 6, history, NULL);
    const char *const tools[][2] = {{_("Hint"), "page.hint"},
                                    {C_("action", "Draw"), "page.offer-draw"},
                                    {_("Resign"), "page.resign"}};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        GtkWidget *button = widget_button(tools[i][0], tools[i][1], "compact");
        gtk_widget_set_hexpand(button, TRUE);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

static void build_header(Table *self)
{
    page_pack_start(self, widget_button(_("New Game…"), "page.options", NULL));
    page_pack_end(self, widget_icon_button("help-about-symbolic", _("How to Play"), "page.help"));
    if (self->kind->pieces_move)
        page_pack_end(self, widget_icon_button("object-flip-vertical-symbolic", _("Flip the Board"),
                                               "page.flip"));
    self->pause_button =
        widget_icon_button("media-playback-pause-symbolic", _("Pause"), "page.pause");
    page_pack_end(self, self->pause_button);
}

void table_build_panel(Table *self)
{
    Context *context = page_context(self);
    self->board = game_board_new(context, self->kind, table_play, self);
    self->far_player = player_card_new(self->kind, context->settings);
    self->near_player = player_card_new(self->kind, context->settings);
    self->status = status_card_new();
    self->moves = move_list_new(context->settings, NULL, NULL);
    self->entry = game_board_new_entry(self->board);
    GtkWidget *panel = widget_box(GTK_ORIENTATION_VERTICAL, 8, self->far_player, self->moves,
                                  self->status, self->entry, tool_row(), self->near_player, NULL);
    page_set_content(self, board_beside_panel(self->board, panel, PANEL_WIDTH));
    build_header(self);
}

void table_show_players(Table *self)
{
    Side near = board_view_flipped(game_board_view(self->board)) ? SIDE_SECOND : SIDE_FIRST;
    player_card_show(self->near_player, table_match(self), near, match_driver_now());
    player_card_show(self->far_player, table_match(self), side_other(near), match_driver_now());
}

static void show_verdict(Table *self)
{
    Outcome outcome = match_outcome(table_match(self));
    g_autofree char *explanation =
        board_game_explain(self->kind, match_game(table_match(self)), outcome);
    status_card_show(self->status, STATUS_VERDICT, board_game_verdict(self->kind, outcome.result),
                     explanation);
    status_card_add_button(self->status, _("Play Again"), "page.new", true);
    if (match_game(table_match(self))->ply > 0)
        status_card_add_button(self->status, _("Review"), "page.review", false);
    if (self->suggested_level) {
        g_autofree char *label = g_strdup_printf(_("Try Level %d"), self->suggested_level);
        status_card_add_button(self->status, label, "page.try-level", false);
    }
}

static void show_draw_offer(Table *self, Seat from)
{
    const Game *game = match_game(table_match(self));
    g_autofree char *headline = g_strdup_printf(
        _("%s offers a draw"), _(game->rules->side_names[game_side_of_seat(game, from)]));
    status_card_show(self->status, STATUS_URGENT, headline, NULL);
    status_card_add_button(self->status, _("Accept"), "page.answer-draw(true)", true);
    status_card_add_button(self->status, _("Decline"), "page.answer-draw(false)", false);
}

static char *describe_hint(Table *self)
{
    const Match *match = table_match(self);
    if (match_request(match).kind == REQUEST_HINT)
        return g_strdup(_("Looking for a hint…"));
    if (match_hint(match) == MOVE_NONE)
        return NULL;
    char text[MOVE_TEXT_SIZE];
    game_format_move(match_game(match), match_hint(match),
                     appearance_notation(page_context(self)->settings), text);
    return g_strdup_printf(_("Hint: %s"), text);
}

static void show_turn(Table *self)
{
    const Match *match = table_match(self);
    const Game *game = match_game(match);
    bool persons_turn = match_awaits_person(match);
    Advice advice = self->kind->advise(game);
    g_autofree char *advised = advice.text;
    g_autofree char *hint = describe_hint(self);
    g_autofree char *detail =
        g_strconcat(advised ? advised : "", advised && hint ? "\n" : "", hint, NULL);
    const char *headline =
        persons_turn ? _(self->kind->to_move[game_side_of_seat(game, game_seat_to_move(game))])
                     : _("The computer is thinking…");
    status_card_show(self->status, advice.urgent ? STATUS_URGENT : STATUS_CALM, headline, detail);
    if (persons_turn)
        status_card_add_choices(self->status, &advice);
}

static void show_status(Table *self)
{
    const Match *match = table_match(self);
    Seat offered_by = SEAT_A;
    if (match_is_over(match)) {
        show_verdict(self);
    } else if (match_draw_offer(match, &offered_by)) {
        show_draw_offer(self, offered_by);
    } else if (match_is_paused(match)) {
        status_card_show(self->status, STATUS_CALM, _("Paused"), NULL);
        status_card_add_button(self->status, _("Continue"), "page.pause", true);
    } else {
        show_turn(self);
    }
}

// Screen readers speak a status bar's name when it changes, which tells of the opponent's move.
static void announce_last_move(Table *self)
{
    const Game *game = match_game(table_match(self));
    Game *before = game_copy(game);
    char move[MOVE_TEXT_SIZE];
    g_autofree char *text = NULL;
    if (game_undo(before)) {
        game_format_move(before, game_last_move(game), NOTATION_PLAIN, move);
        // Translators: a side, then its move.
        text = g_strdup_printf(_("%s played %s."),
                               _(game->rules->side_names[game_side_to_move(before)]), move);
    }
    status_card_announce(self->status, text);
    game_free(before);
}

void table_show(Table *self)
{
    const Match *match = table_match(self);
    game_board_show(self->board, match_game(match), match_awaits_person(match));
    g_autofree MarkList *hint = g_new0(MarkList, 1);
    marks_add_move(hint, self->kind->art, match_hint(match), MARK_GREEN, "", false);
    game_board_set_overlay(self->board, hint);

    const MatchSettings *settings = match_settings(match);
    bool runs_by_itself = settings->players[SEAT_A].kind == PLAYER_COMPUTER &&
                          settings->players[SEAT_B].kind == PLAYER_COMPUTER;
    gtk_widget_set_visible(self->pause_button, settings->time.initial > 0 || runs_by_itself);
    move_list_show(self->moves, match_record(match), match_node(match));
    table_show_players(self);
    show_status(self);
    announce_last_move(self);
    table_enable_actions(self);
}
