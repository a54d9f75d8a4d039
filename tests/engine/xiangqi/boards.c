#include "boards.h"

#include <glib.h>

#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/notation.h"

Step boards_step(const Board *board, const char *move)
{
    Error error;
    Step step = notation_read_step(board, move, &error);
    if (!step)
        g_error("%s", error.message);
    return step;
}

void boards_set_up(Board *board, const char *fen, const char *moves)
{
    Error error;
    if (!notation_read_fen(board, fen, &error))
        g_error("%s: %s", fen, error.message);
    g_auto(GStrv) list = g_strsplit(moves, " ", -1);
    for (char **move = list; *move; move++)
        board_play_in_game(board, boards_step(board, *move));
}

Step boards_random_step(const Board *board, Rng *rng)
{
    Step steps[MAX_STEPS];
    int count = movegen_legal(board, steps);
    return count ? steps[rng_below(rng, (uint32_t)count)] : NO_STEP;
}
