// The engine as an object: a hash table, search threads and a net. It knows no protocol.
#pragma once

#include "engine/xiangqi/deepen.h"

enum { DEFAULT_HASH_MEGABYTES = 16, MAX_HASH_MEGABYTES = 65536, MAX_THREADS = 64 };

typedef struct Engine Engine;

typedef struct {
    DeepenOptions options;
    Handicap handicap;
} SearchRequest;

typedef struct {
    Step best;   // NO_STEP when there is no move
    Step ponder; // may be NO_STEP
    int score;
    int64_t nodes;
} SearchResult;

// `net` must outlive the engine. NULL if the hash table cannot be had.
Engine *engine_new(const Net *net, int hash_megabytes);
void engine_free(Engine *engine);

// None of these may be called during a search. A failure changes nothing.
bool engine_set_hash(Engine *engine, int megabytes);
void engine_set_threads(Engine *engine, int count);
void engine_set_net(Engine *engine, const Net *net);
void engine_new_game(Engine *engine);

// Returns when `control`, already started, ends the search. With one thread and no time limit, the
// result depends only on the searches since engine_new_game.
SearchResult engine_search(Engine *engine, const Board *board, const SearchRequest *request,
                           SearchControl *control);
