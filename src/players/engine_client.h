// An engine in its own process. No call blocks: answers come as callbacks from the thread-default
// main context, never from inside a call, and a callback may do anything, even free the client.
// The process starts with the first search, is replaced after a fault, and never outlives us.
#pragma once

#include "players/engine_info.h"
#include "tabletop/match.h"

enum { ENGINE_MAX_LINES = 16, ENGINE_MAX_LINE_MOVES = 256 };

typedef struct {
    Score score;
    double win_rate; // The first side's chance by the engine's own word, 0 to 1; or negative.
    int depth;
    size_t length; // At least 1. Every move is legal: a line is cut before one that is not.
    Move moves[ENGINE_MAX_LINE_MOVES];
} EngineLine;

typedef struct {
    Move best; // Legal. In a finished search, the engine's move, and the first move of lines[0].
    uint64_t nodes;
    size_t line_count;
    EngineLine lines[ENGINE_MAX_LINES]; // Best first.
} EngineReport;

// Fields left at 0 do not limit. With no limit here or in the spec, the search goes on until
// engine_client_stop(), or until the engine has nothing more to find.
typedef struct {
    Millis move_time;
    uint64_t nodes;
    int depth;
    Millis clock; // The mover's time left, for the engine to budget.
    Millis opponent_clock;
    Millis increment;
    int lines;  // How many best lines; 0 means 1.
    bool prove; // Only a forced result is of interest.
} SearchLimits;

// Any may be NULL. A search that is not cancelled ends in one `done` or one `failed`.
typedef struct {
    // The engine is up and has been given the position.
    void (*started)(void *data);
    // At most ten times a second.
    void (*progress)(const EngineReport *report, void *data);
    void (*done)(const EngineReport *report, void *data);
    // An ENGINE_ERROR whose message, for the player, names the engine. Search again to go on.
    void (*failed)(const GError *error, void *data);
} SearchCallbacks;

typedef struct EngineClient EngineClient;

// The spec is copied.
EngineClient *engine_client_new(const Rules *rules, const EngineSpec *spec);
void engine_client_free(EngineClient *client);
const char *engine_client_name(const EngineClient *client);
// What the engine has told of itself so far.
const EngineInfo *engine_client_info(const EngineClient *client);

// Cancels any earlier search. The game and the limits are copied; `callbacks` must stay valid.
// A position with no legal move fails with ENGINE_ERROR_REFUSED.
void engine_client_search(EngineClient *client, const Game *game, const SearchLimits *limits,
                          const SearchCallbacks *callbacks, void *data);
// Asks for the answer now; `done` follows.
void engine_client_stop(EngineClient *client);
// No callback of the current search follows.
void engine_client_cancel(EngineClient *client);
// Makes the engine forget earlier searches. Teahouse's engines also take the seed.
void engine_client_new_game(EngineClient *client, uint32_t seed);

// Runs the thread-default main context until the search ends. For programs with no window.
bool engine_client_search_sync(EngineClient *client, const Game *game, const SearchLimits *limits,
                               EngineReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EngineClient, engine_client_free)
