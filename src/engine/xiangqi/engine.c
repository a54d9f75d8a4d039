#include "engine/xiangqi/engine.h"

#include "base/mem.h"
#include "engine/common/worker.h"
#include "engine/xiangqi/prover.h"

// Once checks alone are known to mate: how long to look for a quicker mate with quiet moves.
enum { QUICKER_MATE_NODES = 50000 };

typedef struct {
    Searcher searcher;
    Worker worker;
    DeepenOptions options;
    void *memory; // this structure, before alignment
} Thread;

struct Engine {
    const Net *net;
    const NetKernels *kernels;
    Table table;
    bool table_has_oversights;
    Thread *threads[MAX_THREADS];
    int thread_count;
    _Atomic int64_t nodes;
};

static Thread *thread_new(void)
{
    const size_t alignment = 64;
    char *memory = mem_alloc(sizeof(Thread) + alignment, 1);
    Thread *thread = (Thread *)(memory + (alignment - (uintptr_t)memory % alignment));
    thread->memory = memory;
    searcher_reset(&thread->searcher);
    return thread;
}

Engine *engine_new(const Net *net, int hash_megabytes)
{
    Engine *engine = mem_alloc(1, sizeof *engine);
    engine->net = net;
    engine->kernels = net_best_kernels();
    if (!engine_set_hash(engine, hash_megabytes)) {
        free(engine);
        return NULL;
    }
    engine_set_threads(engine, 1);
    return engine;
}

void engine_free(Engine *engine)
{
    for (int i = 0; i < engine->thread_count; i++)
        free(engine->threads[i]->memory);
    table_free(&engine->table);
    free(engine);
}

bool engine_set_hash(Engine *engine, int megabytes)
{
    return table_resize(&engine->table, (size_t)megabytes);
}

void engine_set_threads(Engine *engine, int count)
{
    while (engine->thread_count > count)
        free(engine->threads[--engine->thread_count]->memory);
    while (engine->thread_count < count)
        engine->threads[engine->thread_count++] = thread_new();
}

void engine_set_net(Engine *engine, const Net *net)
{
    engine->net = net;
    engine_new_game(engine);
}

void engine_new_game(Engine *engine)
{
    table_clear(&engine->table);
    engine->table_has_oversights = false;
    for (int i = 0; i < engine->thread_count; i++)
        searcher_reset(&engine->threads[i]->searcher);
}

static void help(void *context)
{
    Thread *thread = context;
    deepen(&thread->searcher, &thread->options, false);
}

static SearchResult result_of(const Searcher *searcher, int64_t nodes)
{
    const RootMove *best = &searcher->roots[0];
    if (searcher->root_count == 0)
        return (SearchResult){.score = -SCORE_MATE};
    return (SearchResult){
        .best = best->line.steps[0],
        .ponder = best->line.length > 1 ? best->line.steps[1] : NO_STEP,
        .score = best->score,
        .nodes = nodes,
    };
}

static SearchResult search(Engine *engine, const Board *board, const SearchRequest *request,
                           SearchControl *control, int64_t nodes_spent)
{
    // What one search overlooked must not mislead the next, which may be a hint at full strength.
    if (engine->table_has_oversights)
        table_forget(&engine->table);
    engine->table_has_oversights = request->handicap.oversight > 0;
    table_start_search(&engine->table);
    engine->nodes = nodes_spent;

    // A level is the same on every machine, so it uses one thread.
    int count = request->handicap.nodes ? 1 : engine->thread_count;
    for (int i = 0; i < count; i++) {
        Thread *thread = engine->threads[i];
        Searcher *searcher = &thread->searcher;
        searcher->board = *board;
        searcher->handicap = request->handicap;
        searcher->table = &engine->table;
        searcher->control = control;
        searcher->total_nodes = &engine->nodes;
        evaluator_start(&searcher->evaluator, engine->net, engine->kernels, board);
        thread->options = (DeepenOptions){.lines = 1, .banned = request->options.banned};
        // A helper that cannot start only makes the search slower.
        if (i > 0)
            worker_start(&thread->worker, help, thread);
    }

    Searcher *leader = &engine->threads[0]->searcher;
    deepen(leader, &request->options, true);
    control_stop(control);
    for (int i = 1; i < count; i++)
        worker_join(&engine->threads[i]->worker);
    return result_of(leader, engine->nodes);
}

static SearchResult search_for_mate(Engine *engine, const Board *board, SearchRequest request,
                                    SearchControl *control)
{
    const DeepenOptions *options = &request.options;
    Proof proof = prover_find_mate(board, options->mate_moves, control);
    const Line *line = &proof.line;
    bool usable = line->length > 0 && !(options->banned && options->banned[line->steps[0]]);
    if (usable)
        request.options.soft_nodes = QUICKER_MATE_NODES;
    SearchResult result = search(engine, board, &request, control, proof.nodes);
    int score = SCORE_MATE - line->length;
    if (!usable || result.score > score)
        return result;

    Progress progress = {
        .rank = 1,
        .depth = int_max(line->length, engine->threads[0]->searcher.root_depth),
        .deepest_ply = line->length,
        .score = score,
        .nodes = result.nodes,
        .milliseconds = control_elapsed_ms(control),
        .line = line,
    };
    if (options->report)
        options->report(options->context, &progress);
    return (SearchResult){line->steps[0], line->length > 1 ? line->steps[1] : NO_STEP, score,
                          result.nodes};
}

SearchResult engine_search(Engine *engine, const Board *board, const SearchRequest *request,
                           SearchControl *control)
{
    if (request->options.mate_moves)
        return search_for_mate(engine, board, *request, control);
    return search(engine, board, request, control, 0);
}
