// Finds puzzles in self-play.
#pragma once

#include "coach/puzzle.h"
#include "puzzles/selfplay.h"

// Returns `count` of Puzzle, easiest first, and tells how many games that took.
GPtrArray *mine_puzzles(SelfPlay *play, uint32_t seed, int count, int *games, Error *error);
// Proves a puzzle again: the solution's first move wins within its length against every defence.
bool mine_verify(const Puzzle *puzzle);
