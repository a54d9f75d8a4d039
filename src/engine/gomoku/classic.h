// Level 1: the classic player that looks one move ahead and knows a short list of patterns.
#pragma once

#include "engine/gomoku/board.h"

// The value, from 0 to 100, of a stone of `colour` on the empty `cell`.
int classic_value(const Board *board, Colour colour, Cell cell);
// NO_CELL if every point is taken or forbidden.
Cell classic_move(Board *board, Rng *rng);
