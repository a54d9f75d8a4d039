// Runs the net on a board. It catches up with the board's journal only when asked for a result, so
// moves that are never evaluated, as in a search of fours, cost it nothing.
#pragma once

#include "engine/gomoku/board.h"
#include "engine/gomoku/kernels.h"

typedef struct Evaluator Evaluator;

// `net` must outlive it. NULL `kernels` chooses the fastest.
Evaluator *evaluator_new(const Net *net, const Kernels *kernels);
void evaluator_free(Evaluator *evaluator);

// The score for the side to move.
int evaluator_value(Evaluator *evaluator, const Board *board);
// A logit, in units of NET_ONE, for each empty cell. `logits` needs POLICY_BATCH spare places.
void evaluator_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                      int32_t *logits);
