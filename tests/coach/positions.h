// Positions and opinions from text.
#pragma once

#include "coach/review.h"
#include "gomoku/gomoku.h"
#include "xiangqi/xiangqi.h"

// A set-up with a slash in it is Xiangqi's.
Game *position(const char *setup, const char *moves);
// With `forced`, the line is a win for the side to move, in as many plies.
Opinion opinion_with(const Game *game, const char *line, int forced);
