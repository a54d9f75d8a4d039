// Which moves are worth a search, and in what order.
#pragma once

#include "engine/gomoku/evaluator.h"

// The empty points within two steps of a stone or three along a line, or else all the others.
int moves_near(const Board *board, Cell *cells);
int moves_far(const Board *board, Cell *cells);

// The defences if an open four is threatened, or else the near points. Fouls are not filtered out.
// The side to move must not face a five.
int moves_candidates(Board *board, Cell *cells, bool *defending);

typedef struct {
    Cell cell;
    // Minus the logarithm of the move's probability, in units of NET_ONE.
    int surprise;
} RankedMove;

// Hands out moves from the likeliest down. It sorts as it goes, since most nodes need only a few.
typedef struct {
    int count;
    int next;
    int likely_end;
    int best_surprise;
    int32_t entries[MAX_STONES];
} MovePicker;

// `history`, if given, holds a bonus for each cell's logit.
void picker_init(MovePicker *picker, Evaluator *evaluator, const Board *board, const Cell *cells,
                 int count, const int16_t *history);
bool picker_next(MovePicker *picker, RankedMove *move);
