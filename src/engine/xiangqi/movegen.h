// Move lists. Each function fills `steps`, which has room for MAX_STEPS, and returns how many.
#pragma once

#include "engine/xiangqi/board.h"

// Pseudo-legal. In check, most moves that cannot answer it are left out.
int movegen_captures(const Board *board, Step *steps);
int movegen_quiets(const Board *board, Step *steps);

int movegen_legal(const Board *board, Step *steps);
bool movegen_has_legal(const Board *board);
// The number of move sequences of length `depth`.
uint64_t movegen_perft(Board *board, int depth);
