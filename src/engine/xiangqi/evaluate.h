// Scores the positions along a search path, updating the net only when a score is asked for.
#pragma once

#include "engine/xiangqi/net.h"

typedef struct {
    Accumulator accumulators[MAX_PLY + 1];
    SlotChange changes[MAX_PLY + 1]; // that lead to the accumulator of the same index
    int top;
    int valid; // the accumulators up to this index match the path
    const Net *net;
    const NetKernels *kernels;
} Evaluator;

void evaluator_start(Evaluator *evaluator, const Net *net, const NetKernels *kernels,
                     const Board *board);
// For the side to move, within SCORE_EVAL_LIMIT.
int evaluator_score(Evaluator *evaluator, const Board *board);

// Call before the board plays `step`. A pass needs no call.
static inline void evaluator_push(Evaluator *evaluator, const Board *board, Step step)
{
    int from = step_from(step);
    int to = step_to(step);
    const uint16_t *slots = geometry.slot[board->at[from]];
    evaluator->changes[++evaluator->top] =
        (SlotChange){slots[from], slots[to], geometry.slot[board->at[to]][to]};
}

static inline void evaluator_pop(Evaluator *evaluator)
{
    evaluator->valid = int_min(evaluator->valid, --evaluator->top);
}
