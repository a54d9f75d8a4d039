// The members of gomoku_tactics that have files of their own.
#pragma once

#include "coach/gomoku/shapes.h"
#include "coach/tactics.h"

Fact gomoku_name_win(const Game *game, const WinningLine *win);
Fact gomoku_name_gain(const Game *game, const Line *line, bool as_reply);
const Theme *gomoku_theme_of(const Game *game, const WinningLine *win);
extern const Theme gomoku_themes[];
extern const LessonStep gomoku_lesson[];

static inline Stone gomoku_mover(const Game *game)
{
    return stone_of_side(game_side_to_move(game));
}

static inline Stone gomoku_waiter(const Game *game)
{
    return stone_of_side(side_other(game_side_to_move(game)));
}
