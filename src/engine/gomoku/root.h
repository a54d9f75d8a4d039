// Iterative deepening over the moves of the position itself.
#pragma once

#include "engine/gomoku/search.h"

typedef struct {
    RankedMove move;
    int score; // the last exact one, or SCORE_NONE
    bool loses;
    Variation variation;
} RootMove;

typedef struct Root Root;
// Called after each iteration, with the best `line_count` moves in front.
typedef void RootReport(const Root *root, Searcher *searcher, void *context);

struct Root {
    int line_count;
    int depth; // completed, in plies
    RootReport *report;
    void *context;
    bool hurry; // whether to stop once the choice is made, before the score is exact
    bool defending;
    int count;
    RootMove moves[MAX_STONES];
};

// Lists the legal moves, likeliest first. There are none only if every point is taken or forbidden.
void root_init(Root *root, Searcher *searcher, int line_count);
void root_remove(Root *root, int index);
// Makes `move` the best, with a proven score.
void root_set_proven(Root *root, Cell move, int score);
// Thread 0 decides when the search is over, and the others fill the table for it.
void root_search(Root *root, Searcher *searcher, int thread);
