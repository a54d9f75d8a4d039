// One thread's search state, and the steps that the root, the tree and quiescence share.
#pragma once

#include "engine/common/control.h"
#include "engine/xiangqi/evaluate.h"
#include "engine/xiangqi/history.h"
#include "engine/xiangqi/level.h"
#include "engine/xiangqi/table.h"

typedef struct {
    int length;
    Step steps[MAX_PLY];
} Line;

typedef struct {
    int eval;    // SCORE_NONE in check
    int slot;    // of the move made here
    int cutoffs; // among this ply's recent nodes
    Step killer;
    Step excluded; // while testing whether it is the only good move
    Line line;
} Frame;

typedef struct {
    Line line;
    int score; // -SCORE_INFINITE when it is only known not to be the best
    int liking;
    int64_t nodes;
} RootMove;

enum { FRAMES_BEFORE_ROOT = 4, REDUCTION_ONE = 1024, REDUCTION_STEPS = 64 };

typedef struct {
    Evaluator evaluator;
    Board board;
    History history;
    Frame frames[FRAMES_BEFORE_ROOT + MAX_PLY + 2];
    int16_t reductions[REDUCTION_STEPS][REDUCTION_STEPS]; // by depth and move number
    RootMove roots[MAX_STEPS];
    int root_count;
    int root_depth;
    int deepest_ply;
    int64_t nodes;
    int64_t next_poll;
    int64_t nodes_shared;         // the part of `nodes` already added to the total
    _Atomic int64_t *total_nodes; // of all threads
    bool stopped;
    Handicap handicap;
    Table *table;
    SearchControl *control;
} Searcher;

// Forgets everything learned. Call it before the first search too.
void searcher_reset(Searcher *searcher);
// Adds this thread's nodes to the total, and sets `stopped` if the search is over.
void searcher_poll(Searcher *searcher);
// Whether the game has ended at `ply` by a draw or a ruling, and with what score.
bool searcher_game_over(Searcher *searcher, int ply, int *score);

// Both return a fail-soft score, which means nothing once `stopped` is set.
int search_tree(Searcher *searcher, int alpha, int beta, int depth, int ply, bool expects_cut);
int search_captures(Searcher *searcher, int alpha, int beta, int ply);

static inline Frame *searcher_frame(Searcher *searcher, int ply)
{
    return &searcher->frames[FRAMES_BEFORE_ROOT + ply];
}

static inline Precedents searcher_precedents(Searcher *searcher, int ply)
{
    Precedents precedents;
    for (int i = 0; i < FOLLOWED_PLIES; i++)
        precedents.rows[i] =
            searcher->history.follow_up[searcher_frame(searcher, ply - 1 - i)->slot];
    return precedents;
}

// Call as early as possible before searcher_play: the table is far from the processor.
// GCC drops the call as useless unless it is inlined first.
ALWAYS_INLINE void searcher_prefetch(const Searcher *searcher, Step step)
{
    __builtin_prefetch(table_bucket(searcher->table, board_key_after(&searcher->board, step)));
}

static inline void searcher_play(Searcher *searcher, int ply, Step step, bool gives_check)
{
    Board *board = &searcher->board;
    searcher_frame(searcher, ply)->slot = board_slot_after(board, step);
    evaluator_push(&searcher->evaluator, board, step);
    board_play_known(board, step, gives_check);
    if (++searcher->nodes >= searcher->next_poll)
        searcher_poll(searcher);
}

static inline void searcher_undo(Searcher *searcher)
{
    board_undo(&searcher->board);
    evaluator_pop(&searcher->evaluator);
}

static inline bool searcher_overlooks(const Searcher *searcher, Step step)
{
    return searcher->handicap.oversight &&
           level_overlooks(&searcher->handicap, &searcher->board, step);
}

// The net's score, from the table if it is there.
static inline int searcher_raw_eval(Searcher *searcher, const TableEntry *entry)
{
    return entry->eval != SCORE_NONE ? entry->eval
                                     : evaluator_score(&searcher->evaluator, &searcher->board);
}

static inline void line_join(Line *line, Step first, const Line *rest)
{
    line->steps[0] = first;
    for (int i = 0; i < rest->length; i++)
        line->steps[i + 1] = rest->steps[i];
    line->length = rest->length + 1;
}
