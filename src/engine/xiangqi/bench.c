#include "engine/xiangqi/bench.h"

#include <inttypes.h>

#include "engine/common/clock.h"
#include "engine/common/output.h"
#include "engine/common/text.h"
#include "engine/xiangqi/engine.h"
#include "engine/xiangqi/notation.h"

enum { USUAL_DEPTH = 12 };

static const char *const POSITIONS[] = {
    START_FEN,
    "r1bakabr1/8c/1cn3n2/p1p1p1R1p/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKAB2 w",
    "2bakab2/3r5/2n1c1n2/p3p1p1p/2p6/6PR1/P1P1P3P/2N1C1N2/4A4/2BAK1B2 b",
    "3akab2/9/2n1b1c2/p3p3p/2p2r3/1R4P2/P1c1P3P/2C1B1N1C/4A4/3AK1B2 w",
    "2b1ka3/4a4/4b4/p3N3p/2r3n2/9/P3P1R1P/4C4/1c2A4/2BAK1B2 w",
    "3k1ab2/4a4/4b1N2/2P5p/4c4/2B3n2/8P/4C4/4A4/3AK1B2 b",
    "4kab2/4a4/4b4/3R5/6P2/2p6/4r4/4B4/4A4/2BAK4 w",
    "3ak4/4a4/8b/4P4/2N6/9/5p3/4B4/3n5/3AK4 w",
};

static bool search_all(Engine *engine, const SearchLimits *limits, int64_t *nodes, Error *error)
{
    Board board;
    for (size_t i = 0; i < COUNT_OF(POSITIONS); i++) {
        if (!notation_read_fen(&board, POSITIONS[i], error))
            return false;
        SearchControl control;
        control_start(&control, limits, 0);
        *nodes +=
            engine_search(engine, &board, &(SearchRequest){.options.lines = 1}, &control).nodes;
    }
    return true;
}

bool bench_run(const Net *net, const char *depth, Error *error)
{
    SearchLimits limits = limits_none();
    limits.depth = USUAL_DEPTH;
    if (depth && !text_to_integer(depth, 1, MAX_PLY, &limits.depth))
        return error_set(error, "bench needs a depth from 1 to %d, not '%.40s'", MAX_PLY, depth);
    Engine *engine = engine_new(net, DEFAULT_HASH_MEGABYTES);
    if (!engine)
        return error_set(error, "there is no memory for a hash table");

    int64_t started = clock_cpu_ms();
    int64_t nodes = 0;
    bool done = search_all(engine, &limits, &nodes, error);
    int64_t spent = clock_cpu_ms() - started;
    engine_free(engine);
    if (done)
        output_line("%" PRId64 " nodes %" PRId64 " nps", nodes, nodes * 1000 / (spent ? spent : 1));
    return done;
}
