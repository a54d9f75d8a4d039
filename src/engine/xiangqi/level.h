// Playing below full strength: fewer nodes, and the mistakes that people make.
#pragma once

#include "engine/xiangqi/board.h"

enum { LEVEL_FULL = 0, LEVEL_HIGHEST = 10 };

// All zero for full strength.
typedef struct {
    int64_t nodes;
    // Each first move gets a liking of up to this score, so that close choices vary.
    int whim;
    // The chance in 100 of not thinking of an ordinary move, here or in a line that follows.
    int oversight;
    int book_plies;
    uint64_t seed;
} Handicap;

Handicap level_handicap(int level, uint64_t seed, const Board *board);
int level_liking(const Handicap *handicap, Step step);
// The same answer throughout a search, as when a player has missed an idea.
bool level_overlooks(const Handicap *handicap, const Board *board, Step step);
