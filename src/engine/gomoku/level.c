#include "engine/gomoku/level.h"

// So that games differ, every level is careless during the first few stones.
enum { VARIED_STONES = 4, VARIED_PERCENT = 40 };

// Later only the likeliest few moves can be missed, so that what is left is still natural.
enum { MOST_OVERLOOKED = 8 };

// A move far from all stones looks absurd, unless a deep search stands behind it.
enum { LAST_NEARSIGHTED = 7, NEAR = 2 };

static const struct {
    int nodes;
    int overlooked_percent;
} LEVELS[LEVEL_TOP + 1] = {
    [2] = {0, 77},   [3] = {0, 35},   [4] = {1, 28},    [5] = {110, 11},    [6] = {330, 3},
    [7] = {1100, 0}, [8] = {5500, 0}, [9] = {32000, 0}, [10] = {300000, 0},
};

int64_t level_nodes(int level)
{
    return level > LEVEL_CLASSIC ? LEVELS[level].nodes : LIMIT_NONE;
}

static bool is_near_a_stone(const Board *board, Cell cell)
{
    for (int dy = -NEAR; dy <= NEAR; dy++)
        for (int dx = -NEAR; dx <= NEAR; dx++)
            if (board->stones[cell + dy * STRIDE + dx] <= WHITE)
                return true;
    return false;
}

void level_overlook_moves(int level, const Board *board, Rng *rng, Root *root)
{
    if (level <= LEVEL_CLASSIC)
        return;
    for (int i = root->count - 1; level <= LAST_NEARSIGHTED && i >= 0 && root->count > 1; i--)
        if (!is_near_a_stone(board, root->moves[i].move.cell))
            root_remove(root, i);

    bool opening = board->stone_count < VARIED_STONES;
    int percent = max_int(LEVELS[level].overlooked_percent, opening ? VARIED_PERCENT : 0);
    int count = opening ? root->count : min_int(root->count, MOST_OVERLOOKED);
    for (int i = count - 1; i >= 0 && root->count > 1; i--)
        if ((int)rng_below(rng, 100) < percent)
            root_remove(root, i);
}
