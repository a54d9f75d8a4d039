// The engine as a whole, apart from any protocol: its tables, its threads and its choice of move.
#pragma once

#include "engine/gomoku/root.h"

enum { MAX_THREADS = 64 };

typedef struct Engine Engine;

typedef struct {
    int index; // 0 for the best
    int line_count;
    int depth;
    int deepest_ply;
    int score;
    int64_t nodes;
    int64_t milliseconds;
    const Variation *variation;
} LineReport;

typedef struct {
    SearchLimits limits;
    int level;
    uint64_t seed;
    int line_count;
    int threads;
    int64_t max_memory; // bytes for the whole process, or 0 for no limit
    // Optional. Called on the thinking thread. With it, even a forced move is searched for its
    // score.
    void (*report)(const LineReport *report, void *context);
    void *context;
} Request;

typedef struct {
    Cell move; // NO_CELL if every point is taken or forbidden
    int score;
    int depth;
    int64_t nodes;
} Decision;

// `weights` must outlive the engine.
Engine *engine_new(const NetWeights *weights);
void engine_free(Engine *engine);

// Full strength, one thread, one line and no limits.
Request engine_default_request(void);

// Empties the engine's board and returns it, for the caller to set the position up.
Board *engine_reset_board(Engine *engine, Rule rule, int size);
// Forgets what earlier searches found, so that the same requests give the same moves again.
void engine_forget(Engine *engine);

// The main thread's evaluator. Valid after a search, until the rule changes.
Evaluator *engine_evaluator(Engine *engine);

// Starts the clock. From then on, any thread may call engine_stop.
void engine_start_clock(Engine *engine, const Request *request);
void engine_stop(Engine *engine);
// Follows engine_start_clock. Leaves the board as it is.
Decision engine_think(Engine *engine, const Request *request);
// Both in one.
Decision engine_decide(Engine *engine, const Request *request);
