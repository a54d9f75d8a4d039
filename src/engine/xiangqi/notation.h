// FEN and ICCS moves, read strictly: whatever is wrong with them is named.
#pragma once

#include "base/error.h"
#include "engine/xiangqi/board.h"

#define START_FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

typedef struct {
    char text[5];
} StepText;

// The counters and the two dashes may be missing. After a failure the board is unusable.
bool notation_read_fen(Board *board, const char *fen, Error *error);
// Returns the legal move that `text` names, or NO_STEP with the cause.
Step notation_read_step(const Board *board, const char *text, Error *error);
StepText notation_step(Step step);
