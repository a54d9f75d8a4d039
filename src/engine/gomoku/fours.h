// Finds wins by continuous fours, where every answer is forced.
#pragma once

#include "engine/gomoku/board.h"

typedef struct {
    int plies; // to the five; 0 if no win was found
    Cell first;
} FoursWin;

// The search's quiescence: follows only fours that build on the one before. Adds to *nodes.
FoursWin fours_find_quickly(Board *board, int64_t *nodes);
// Tries every order of fours, shortest first, within about `budget` nodes.
FoursWin fours_find_thoroughly(Board *board, int budget, int64_t *nodes);
