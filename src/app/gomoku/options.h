// The rule, board size and opening of a new game of Gomoku. See BoardGame for each function.
#pragma once

#include "app/board/board-game.h"

void gomoku_add_setup_rows(AdwPreferencesGroup *group, Settings *settings);
char *gomoku_setup_from_settings(Settings *settings);
char *gomoku_draw_opener(Settings *settings, const char *text);
char *gomoku_describe_setup(const Game *game);
