// Names what a line of Gomoku achieves.
#include <glib/gi18n.h>

#include "coach/gomoku/parts.h"

enum { BUILD_UP_PLIES = 9, COMBINATION_PLIES = 5 };

static FactKind kind_of_move(const Game *game, Move move, Stone stone)
{
    int point = gomoku_move_point(move);
    Shape shape = point == POINT_NONE ? (Shape){0} : shape_at(gomoku_board(game), point, stone);
    if (shape.five)
        return FACT_FIVE;
    if (shape.fours > 1)
        return shape.open_four ? FACT_OPEN_FOUR : FACT_DOUBLE_FOUR;
    if (shape.threes == 0)
        return FACT_NONE;
    return shape.fours > 0    ? FACT_FOUR_THREE
           : shape.threes > 1 ? FACT_DOUBLE_THREE
                              : FACT_OPEN_THREE;
}

// Whether White's last four could be blocked only on a forbidden point.
static bool ends_in_a_trap(const Game *game, const Line *line)
{
    if (gomoku_mover(game) != STONE_WHITE || line->length < 2)
        return false;
    Line to_four = *line;
    to_four.length -= 1 + line->length % 2;
    g_autoptr(Game) end = line_play(game, &to_four);
    int points[GOMOKU_POINTS];
    return shape_five_points(gomoku_board(end), STONE_WHITE, points) == 1 &&
           gomoku_foul_at(end, points[0]);
}

Fact gomoku_name_win(const Game *game, const WinningLine *win)
{
    Fact fact = {kind_of_move(game, win->line.moves[0], gomoku_mover(game)), .line = win->line};
    if (fact.kind >= FACT_DOUBLE_FOUR)
        return fact;
    if (win->all_forcing && ends_in_a_trap(game, &win->line))
        fact.kind = FACT_FORBIDDEN_POINT;
    else if (fact.kind < FACT_DOUBLE_THREE || win->line.length > COMBINATION_PLIES)
        fact.kind = win->all_forcing ? FACT_WIN_BY_FOURS : FACT_FORCED_WIN;
    return fact;
}

Fact gomoku_name_gain(const Game *game, const Line *line, bool as_reply)
{
    Fact fact = {kind_of_move(game, line->moves[0], gomoku_mover(game)), .line = *line};
    fact.line.length = 1;
    if (fact.kind == FACT_NONE && kind_of_move(game, line->moves[0], gomoku_waiter(game)))
        fact.kind = FACT_BLOCK;
    if (gomoku_move_point(line->moves[0]) == POINT_NONE)
        return fact;
    g_autoptr(Game) there = game_copy(game);
    for (size_t i = 0; fact.kind == FACT_NONE && i < MIN(line->length, BUILD_UP_PLIES); i++) {
        if (i % 2 == 0 && kind_of_move(there, line->moves[i], gomoku_mover(game))) {
            fact.kind = FACT_BUILD_UP;
            fact.line.length = i + 1;
        }
        game_play(there, line->moves[i]);
    }
    return fact;
}

enum { OPEN_FOUR, DOUBLE_FOUR, FOUR_THREE, DOUBLE_THREE, FOURS, TRAP, THREATS };

const Theme gomoku_themes[] = {
    [OPEN_FOUR] = {"open-four", N_("Open four")},
    [DOUBLE_FOUR] = {"double-four", N_("Double four")},
    [FOUR_THREE] = {"four-three", N_("Four-three")},
    [DOUBLE_THREE] = {"double-three", N_("Double three")},
    [FOURS] = {"fours", N_("Win by fours")},
    [TRAP] = {"forbidden-point", N_("Forbidden point")},
    [THREATS] = {"threats", N_("Threes and fours")},
    {0},
};

const Theme *gomoku_theme_of(const Game *game, const WinningLine *win)
{
    switch (gomoku_name_win(game, win).kind) {
    case FACT_OPEN_FOUR:
        return &gomoku_themes[OPEN_FOUR];
    case FACT_DOUBLE_FOUR:
        return &gomoku_themes[DOUBLE_FOUR];
    case FACT_FOUR_THREE:
        return &gomoku_themes[FOUR_THREE];
    case FACT_DOUBLE_THREE:
        return &gomoku_themes[DOUBLE_THREE];
    case FACT_FORBIDDEN_POINT:
        return &gomoku_themes[TRAP];
    default:
        return &gomoku_themes[win->all_forcing ? FOURS : THREATS];
    }
}
