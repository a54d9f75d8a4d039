// Sets up the engine's board for tests. Bad input fails the test.
#pragma once

#include "base/rng.h"
#include "engine/xiangqi/board.h"

void boards_set_up(Board *board, const char *fen, const char *moves);
Step boards_step(const Board *board, const char *move);
// NO_STEP if there is no legal move.
Step boards_random_step(const Board *board, Rng *rng);
