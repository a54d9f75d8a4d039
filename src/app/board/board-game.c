#include "app/board/board-game.h"

#include <glib/gi18n.h>

const BoardGame *board_game_for(const Rules *rules)
{
    return rules == gomoku_game.art->rules ? &gomoku_game : &xiangqi_game;
}

char *board_game_name_piece(const BoardGame *kind, const Diagram *diagram, int point)
{
    char name[POINT_TEXT_SIZE];
    kind->format_point(point, name);
    uint8_t piece = diagram->pieces[point];
    // Translators: a piece and its point, as in "red cannon (h2)".
    return piece ? g_strdup_printf(_("%s (%s)"), kind->piece_name(piece), name) : g_strdup(name);
}

char *board_game_explain(const BoardGame *kind, const Game *game, Outcome outcome)
{
    Diagram diagram = diagram_of_game(game);
    GString *text = g_string_new(outcome.reason ? _(outcome.reason->text) : "");
    if (outcome.offender != POINT_NONE) {
        g_autofree char *piece = board_game_name_piece(kind, &diagram, outcome.offender);
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("At fault: %s."), piece);
    }
    if (outcome.victim != POINT_NONE) {
        g_autofree char *piece = board_game_name_piece(kind, &diagram, outcome.victim);
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Chased: %s."), piece);
    }
    return g_string_free(text, FALSE);
}

const char *board_game_verdict(const BoardGame *kind, Result result)
{
    if (result == RESULT_NONE)
        return _("Unfinished");
    if (result == RESULT_DRAW)
        return C_("result", "Draw");
    return _(kind->wins[result == RESULT_FIRST_WINS ? SIDE_FIRST : SIDE_SECOND]);
}
