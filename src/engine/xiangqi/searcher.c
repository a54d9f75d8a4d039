#include "engine/xiangqi/searcher.h"

#include <string.h>

#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/repetition.h"

enum { POLL_NODES = 1024 };

// 256 × log2(value), in integers so that every platform searches the same tree.
static int fixed_log2(int value)
{
    int whole = 31 - __builtin_clz((unsigned)value);
    int fraction = (value << 8 >> whole) - 256;
    return 256 * whole + fraction + fraction * (256 - fraction) / 740;
}

void searcher_reset(Searcher *searcher)
{
    memset(&searcher->history, 0, sizeof searcher->history);
    for (int depth = 1; depth < REDUCTION_STEPS; depth++)
        for (int number = 1; number < REDUCTION_STEPS; number++)
            searcher->reductions[depth][number] =
                (int16_t)(1150 + fixed_log2(depth) * fixed_log2(number) / 285);
}

void searcher_poll(Searcher *searcher)
{
    int64_t fresh = searcher->nodes - searcher->nodes_shared;
    int64_t total = atomic_fetch_add(searcher->total_nodes, fresh) + fresh;
    searcher->nodes_shared = searcher->nodes;
    int64_t left = searcher->control->limits.nodes - total;
    searcher->next_poll = searcher->nodes + (left > 0 && left < POLL_NODES ? left : POLL_NODES);
    // The first iteration always ends, so that there is a considered move to play.
    if (searcher->root_depth > 1 && control_poll(searcher->control, total))
        searcher->stopped = true;
}

bool searcher_game_over(Searcher *searcher, int ply, int *score)
{
    static const int SCORES[] = {[RULING_WIN] = SCORE_RULING, [RULING_LOSS] = -SCORE_RULING};
    Board *board = &searcher->board;
    Ruling ruling = repetition_is_possible(board) ? repetition_rule(board, ply) : RULING_NONE;
    if (ruling != RULING_NONE) {
        *score = SCORES[ruling];
        return true;
    }
    if (board_state(board)->quiet_plies >= MOVE_LIMIT_PLIES || !board_has_attackers(board)) {
        *score = movegen_has_legal(board) ? 0 : ply - SCORE_MATE;
        return true;
    }
    if (ply >= MAX_PLY - 1) {
        *score = evaluator_score(&searcher->evaluator, board);
        return true;
    }
    return false;
}
