// One conversation with a manager, in UCI or UCCI.
#pragma once

#include "engine/common/worker.h"
#include "engine/xiangqi/engine.h"

typedef enum { DIALECT_UCI, DIALECT_UCCI } Dialect;

typedef enum {
    OPTION_HASH,
    OPTION_THREADS,
    OPTION_MULTI_PV,
    OPTION_LEVEL,
    OPTION_SEED,
    OPTION_OVERHEAD,
    OPTION_PONDER,
    OPTION_BOOK,
    OPTION_MILLISECONDS,
    OPTION_NET_FILE,
    OPTION_CLEAR,
    OPTIONS,
} Option;

// The search that is running or ran last, with its own copy of whatever a command can change.
typedef struct {
    Worker worker;
    SearchControl control;
    SearchRequest request;
    Board board;
    bool banned[1 << STEP_BITS];
    Dialect dialect;
    bool infinite;
    atomic_bool held; // the answer waits for `stop` or `ponderhit`
    atomic_bool running;
} Thinking;

typedef struct {
    Engine *engine;
    const Net *embedded_net;
    Net *loaded_net;
    Dialect dialect;
    int64_t options[OPTIONS];
    uint64_t game_seed; // stands in for the Seed option while that is 0
    Board board;
    bool has_position; // false after a refused one
    bool banned[1 << STEP_BITS];
    Thinking thinking;
} Session;

// Answers the commands on standard input until `quit` or its end.
void session_run(Engine *engine, const Net *net);
