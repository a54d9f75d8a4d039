#include "engine/xiangqi/level.h"

#include <stdlib.h>

#include "base/rng.h"

enum { OPENING_PLIES = 12, OPENING_WHIM = 16, LONG_MOVE = 4, MOST_OVERSIGHT = 90 };

static const Handicap LEVELS[LEVEL_HIGHEST + 1] = {
    [1] = {.nodes = 70, .whim = 190, .oversight = 46},
    [2] = {.nodes = 165, .whim = 120, .oversight = 28},
    [3] = {.nodes = 400, .whim = 85, .oversight = 15},
    [4] = {.nodes = 850, .whim = 60, .oversight = 9},
    [5] = {.nodes = 1800, .whim = 40, .oversight = 5},
    [6] = {.nodes = 4000, .whim = 25, .oversight = 2},
    [7] = {.nodes = 8500, .whim = 14, .oversight = 1},
    [8] = {.nodes = 21000},
    [9] = {.nodes = 130000},
    [10] = {.nodes = 1000000},
};

Handicap level_handicap(int level, uint64_t seed, const Board *board)
{
    Handicap handicap = LEVELS[level];
    handicap.seed = rng_mix(seed ^ board_state(board)->key) + (uint64_t)board->game_ply;
    handicap.book_plies = 2 * level;
    if (level != LEVEL_FULL && board->game_ply < OPENING_PLIES)
        handicap.whim = int_max(handicap.whim, OPENING_WHIM);
    return handicap;
}

int level_liking(const Handicap *handicap, Step step)
{
    return (int)(rng_mix(~handicap->seed + step) % (uint64_t)(handicap->whim + 1));
}

bool level_overlooks(const Handicap *handicap, const Board *board, Step step)
{
    int from = step_from(step);
    int to = step_to(step);
    // Nobody misses a way out of check, or taking the piece that has just captured.
    const BoardState *state = board_state(board);
    if (state->in_check || (state->captured && to == step_to(state->step)))
        return false;

    int ranks = geometry.point[to].rank - geometry.point[from].rank;
    int distance = abs(ranks) + abs(geometry.point[to].file - geometry.point[from].file);
    bool backward = board->turn == RED ? ranks < 0 : ranks > 0;
    bool jumps = piece_kind(board->at[from]) == CANNON && board->at[to];
    int difficulty = 2 + backward + jumps + (distance > LONG_MOVE);
    int chance = int_min(handicap->oversight * difficulty / 3, MOST_OVERSIGHT);
    return (int)(rng_mix(handicap->seed + step) % 100) < chance;
}
