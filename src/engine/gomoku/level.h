// The ten playing levels. They count nodes, so they play alike on every machine.
#pragma once

#include "engine/gomoku/root.h"

enum { LEVEL_FULL_STRENGTH = 0, LEVEL_CLASSIC = 1, LEVEL_TOP = 10 };

// 0 for the levels that play by eye: the net's first choice, with no search.
int64_t level_nodes(int level);
// Drops the moves that a player of this level fails to think of. One always remains.
void level_overlook_moves(int level, const Board *board, Rng *rng, Root *root);
