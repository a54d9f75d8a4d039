#include "engine/gomoku/opening.h"

#include <stdlib.h>

#include "engine/common/clock.h"

enum { TRIES_PER_STONE = 200, BALANCE_TRIES = 40, NODES_PER_TRY = 20000, SPREAD = 3 };

int opening_scatter(Board *board, Rng *rng, Cell centre, int spread, int count)
{
    int placed = 0;
    for (int tries = count * TRIES_PER_STONE; placed < count && tries > 0; tries--) {
        int x = cell_x(centre) - spread + (int)rng_below(rng, 2 * spread + 1);
        int y = cell_y(centre) - spread + (int)rng_below(rng, 2 * spread + 1);
        if (x < 0 || y < 0 || x >= board->size || y >= board->size)
            continue;
        Cell cell = cell_at(x, y);
        if (board->stones[cell] == EMPTY && board->threats[board->to_move][cell] == THREAT_NONE) {
            board_play(board, cell);
            placed++;
        }
    }
    return placed;
}

void opening_add_balanced(Engine *engine, Board *board, const Request *request, int count)
{
    Rng rng = rng_from_seed(request->seed ^ board_key(board));
    int64_t time = budget_for_move(&request->limits, 0).maximum;
    int64_t started = clock_now_ms();
    Request probe = engine_default_request();
    probe.max_memory = request->max_memory;
    probe.limits.nodes = NODES_PER_TRY;
    probe.limits.move_time = time == LIMIT_NONE ? time : time / 4;

    Rng best_rng = rng;
    Cell best_centre = NO_CELL;
    int best_imbalance = SCORE_INFINITE;
    for (int i = 0; i < BALANCE_TRIES && (i == 0 || clock_now_ms() - started < time / 2); i++) {
        Cell centre = cell_at((int)rng_below(&rng, board->size), (int)rng_below(&rng, board->size));
        Rng before = rng;
        int placed = opening_scatter(board, &rng, centre, SPREAD, count);
        int imbalance = placed == count ? abs(engine_decide(engine, &probe).score) : SCORE_WIN;
        while (placed-- > 0)
            board_undo(board);
        if (imbalance < best_imbalance) {
            best_imbalance = imbalance;
            best_rng = before;
            best_centre = centre;
        }
    }
    opening_scatter(board, &best_rng, best_centre, SPREAD, count);
}
