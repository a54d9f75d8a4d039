#include "engine/gomoku/bench.h"

#include <inttypes.h>

#include "engine/common/clock.h"
#include "engine/common/output.h"
#include "engine/gomoku/opening.h"

enum { DEPTH = 9, MOVES_PER_GAME = 8, OPENING_STONES = 6, SPREAD = 4, MOST_NODES = 20000 };

static const struct {
    Rule rule;
    int size;
} GAMES[] = {
    {RULE_FREESTYLE, 15}, {RULE_FREESTYLE, 20}, {RULE_STANDARD, 15},
    {RULE_RENJU, 15},     {RULE_CARO, 15},
};

// The engine plays a short game against itself under each rule, from a seeded opening.
void bench_run(const NetWeights *weights)
{
    Engine *engine = engine_new(weights);
    Request request = engine_default_request();
    request.limits.depth = DEPTH;
    request.limits.nodes = MOST_NODES;
    int64_t nodes = 0;
    int64_t started = clock_cpu_ms();
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        int size = GAMES[game].size;
        Board *board = engine_reset_board(engine, GAMES[game].rule, size);
        Rng rng = rng_from_seed(game);
        opening_scatter(board, &rng, cell_at(size / 2, size / 2), SPREAD, OPENING_STONES);
        for (int move = 0; move < MOVES_PER_GAME; move++) {
            Decision decision = engine_decide(engine, &request);
            nodes += decision.nodes;
            if (score_is_proven(decision.score))
                break;
            board_play(board, decision.move);
        }
    }
    output_line("Nodes searched: %" PRId64, nodes);
    output_line("Nodes per second: %" PRId64, nodes * 1000 / (clock_cpu_ms() - started + 1));
    engine_free(engine);
}
