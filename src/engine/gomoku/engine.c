#include "engine/gomoku/engine.h"

#include <stdlib.h>

#include "base/mem.h"
#include "engine/common/worker.h"
#include "engine/gomoku/classic.h"
#include "engine/gomoku/fours.h"
#include "engine/gomoku/level.h"
#include "engine/gomoku/tactics.h"
#include "engine/gomoku/winning_line.h"

enum {
    MEBIBYTE = 1 << 20,
    // Upper bounds on everything but the hash table.
    FIXED_BYTES = 8 * MEBIBYTE,
    THREAD_BYTES = 9 * MEBIBYTE,
    SMALLEST_TABLE = MEBIBYTE / 4,
    DEFAULT_LARGEST_TABLE = 64 * MEBIBYTE,
    LARGEST_TABLE = 1024 * MEBIBYTE,
    TABLE_BYTES_PER_NODE = 24,
    NODES_PER_MILLISECOND = 1500,
    OVERHEAD_MS = 8,
    // The thorough search of fours gets this fraction of the nodes.
    FOURS_SHARE = 16,
    MAX_FOURS_BUDGET = 300000,
    OPEN_FOUR_PLIES = 3,
};

typedef struct {
    Searcher searcher;
    Root root;
    Worker worker;
    int index;
} Thread;

struct Engine {
    const NetWeights *weights;
    LineTable *lines;
    Net *net;
    SearchShared shared;
    int thread_count;
    Thread *threads[MAX_THREADS];
    const Request *request;
    Board board;
};

Engine *engine_new(const NetWeights *weights)
{
    Engine *engine = mem_alloc(1, sizeof *engine);
    engine->weights = weights;
    return engine;
}

static void set_thread_count(Engine *engine, int count)
{
    while (engine->thread_count > count) {
        Thread *thread = engine->threads[--engine->thread_count];
        evaluator_free(thread->searcher.evaluator);
        free(thread);
    }
    while (engine->thread_count < count) {
        Thread *thread = mem_alloc(1, sizeof *thread);
        thread->searcher.shared = &engine->shared;
        thread->searcher.evaluator = evaluator_new(engine->net, NULL);
        thread->index = engine->thread_count;
        engine->threads[engine->thread_count++] = thread;
    }
}

static void release_rule(Engine *engine)
{
    set_thread_count(engine, 0);
    engine_forget(engine);
    net_free(engine->net);
    free(engine->lines);
}

void engine_free(Engine *engine)
{
    if (engine)
        release_rule(engine);
    free(engine);
}

Request engine_default_request(void)
{
    return (Request){.limits = limits_none(), .line_count = 1, .threads = 1};
}

Board *engine_reset_board(Engine *engine, Rule rule, int size)
{
    if (!engine->lines || engine->lines->rule != rule) {
        release_rule(engine);
        engine->lines = line_table_new(rule);
        engine->net = net_new(engine->weights, engine->lines);
    }
    board_init(&engine->board, engine->lines, size);
    return &engine->board;
}

void engine_forget(Engine *engine)
{
    table_free(&engine->shared.table);
}

Evaluator *engine_evaluator(Engine *engine)
{
    return engine->threads[0]->searcher.evaluator;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

void engine_start_clock(Engine *engine, const Request *request)
{
    SearchLimits limits = request->limits;
    limits.nodes = smaller(limits.nodes, level_nodes(request->level));
    engine->shared.nodes = 0;
    control_start(&engine->shared.control, &limits, OVERHEAD_MS);
}

void engine_stop(Engine *engine)
{
    control_stop(&engine->shared.control);
}

static int64_t nodes_in_time(const Engine *engine)
{
    return smaller(engine->shared.control.budget.maximum, INT32_MAX) * NODES_PER_MILLISECOND;
}

// A table that fits the search stays in the cache, and its pages cost time only once.
static void fit_memory(Engine *engine, const Request *request)
{
    int threads = request->level == LEVEL_FULL_STRENGTH ? request->threads : 1;
    int64_t room = DEFAULT_LARGEST_TABLE;
    if (request->max_memory > 0) {
        int64_t spare = request->max_memory - FIXED_BYTES;
        threads = max_int((int)smaller(threads, spare / 2 / THREAD_BYTES), 1);
        room = smaller(spare - (int64_t)threads * THREAD_BYTES, LARGEST_TABLE);
    }
    set_thread_count(engine, threads);

    int64_t nodes = engine->shared.control.limits.nodes;
    nodes = nodes != LIMIT_NONE ? nodes : nodes_in_time(engine) * threads;
    int64_t bytes = SMALLEST_TABLE;
    while (bytes / TABLE_BYTES_PER_NODE < nodes && 2 * bytes <= room)
        bytes *= 2;
    Table *table = &engine->shared.table;
    int64_t present = (int64_t)table->requested_bytes;
    if (present < bytes || (present > room && present > bytes))
        table_resize(table, (size_t)bytes);
    table_age(table);
}

static void report_lines(const Root *root, Searcher *searcher, void *context)
{
    Engine *engine = context;
    for (int line = 0; line < root->line_count; line++) {
        const RootMove *move = &root->moves[line];
        Variation variation = move->variation;
        winning_line_complete(searcher, &variation, move->score);
        LineReport report = {.index = line,
                             .line_count = root->line_count,
                             .depth = root->depth,
                             .deepest_ply = searcher->deepest_ply,
                             .score = move->score,
                             .nodes = engine->shared.nodes,
                             .milliseconds = control_elapsed_ms(&engine->shared.control),
                             .variation = &variation};
        engine->request->report(&report, engine->request->context);
    }
}

static void run_helper(void *context)
{
    Thread *thread = context;
    root_search(&thread->root, &thread->searcher, thread->index);
}

static void search_on_all_threads(Engine *engine)
{
    Thread *main_thread = engine->threads[0];
    for (int i = 1; i < engine->thread_count; i++) {
        Thread *helper = engine->threads[i];
        searcher_prepare(&helper->searcher, &engine->board);
        helper->root = main_thread->root;
        worker_start(&helper->worker, run_helper, helper);
    }
    root_search(&main_thread->root, &main_thread->searcher, 0);
    engine_stop(engine);
    for (int i = 1; i < engine->thread_count; i++)
        worker_join(&engine->threads[i]->worker);
}

// Returns whether the move is plain without a search.
static bool look_for_fours(Engine *engine, Thread *thread)
{
    int64_t nodes = smaller(engine->shared.control.limits.nodes, nodes_in_time(engine));
    int budget = (int)smaller(1 + nodes / FOURS_SHARE, MAX_FOURS_BUDGET);
    FoursWin win = fours_find_thoroughly(&thread->searcher.board, budget, &thread->searcher.nodes);
    if (win.plies)
        root_set_proven(&thread->root, win.first, score_win_in(win.plies));
    return win.plies && thread->root.line_count == 1;
}

// Sees a five or an open four, and otherwise takes the likeliest move.
static void choose_by_eye(Thread *thread)
{
    Board *board = &thread->searcher.board;
    thread->root.line_count = 1;
    thread->root.moves[0].score = evaluator_value(thread->searcher.evaluator, board);
    QuickWin win = tactics_quick_win(board);
    if (win.plies > 0 && win.plies <= OPEN_FOUR_PLIES)
        root_set_proven(&thread->root, win.first, score_win_in(win.plies));
}

static Decision decide_classically(Engine *engine, Rng *rng)
{
    Cell move = classic_move(&engine->board, rng);
    return (Decision){.move = move, .depth = 1};
}

Decision engine_think(Engine *engine, const Request *request)
{
    Rng rng = rng_from_seed(request->seed ^ board_key(&engine->board));
    if (request->level == LEVEL_CLASSIC)
        return decide_classically(engine, &rng);

    fit_memory(engine, request);
    engine->request = request;
    Thread *thread = engine->threads[0];
    Root *root = &thread->root;
    searcher_prepare(&thread->searcher, &engine->board);
    root_init(root, &thread->searcher, request->line_count);
    if (root->count == 0)
        return (Decision){.move = NO_CELL};
    level_overlook_moves(request->level, &engine->board, &rng, root);
    root->report = request->report ? report_lines : NULL;
    root->context = engine;
    root->hurry = !request->report;

    if (level_nodes(request->level) == 0)
        choose_by_eye(thread);
    else if (look_for_fours(engine, thread))
        searcher_poll(&thread->searcher);
    else
        search_on_all_threads(engine);
    if (request->report)
        report_lines(root, &thread->searcher, engine);
    return (Decision){root->moves[0].move.cell, root->moves[0].score, root->depth,
                      engine->shared.nodes};
}

Decision engine_decide(Engine *engine, const Request *request)
{
    engine_start_clock(engine, request);
    return engine_think(engine, request);
}
