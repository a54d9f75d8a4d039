#include "engine/xiangqi/evaluate.h"

#include "engine/xiangqi/endgame.h"

// Not to zero: the side ahead still presses, and the search finds the exceptions.
enum { DRAWN_DIVISOR = 8 };

void evaluator_start(Evaluator *evaluator, const Net *net, const NetKernels *kernels,
                     const Board *board)
{
    evaluator->net = net;
    evaluator->kernels = kernels;
    evaluator->top = 0;
    evaluator->valid = 0;
    net_accumulate(net, board, &evaluator->accumulators[0]);
}

int evaluator_score(Evaluator *evaluator, const Board *board)
{
    Accumulator *accumulators = evaluator->accumulators;
    for (int i = evaluator->valid; i < evaluator->top; i++)
        evaluator->kernels->update(evaluator->net, &accumulators[i], evaluator->changes[i + 1],
                                   &accumulators[i + 1]);
    evaluator->valid = evaluator->top;

    int score = evaluator->kernels->score(evaluator->net, &accumulators[evaluator->top], board);
    if (endgame_is_drawn(board, score > 0 ? board->turn : colour_other(board->turn)))
        score /= DRAWN_DIVISOR;
    return int_clamp(score, -SCORE_EVAL_LIMIT, SCORE_EVAL_LIMIT);
}
