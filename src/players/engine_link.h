// Keeps one engine process in step with one wanted search: starts it, finds its dialect, waits out
// cancelled searches, and watches the deadlines. engine_client.h has the contract of each call.
#pragma once

#include "players/engine_client.h"

typedef struct EngineLink EngineLink;

// All four callbacks are needed.
EngineLink *engine_link_new(const Rules *rules, const EngineSpec *spec,
                            const SearchCallbacks *callbacks, void *data);
void engine_link_free(EngineLink *link);
const char *engine_link_name(const EngineLink *link);
const EngineInfo *engine_link_info(const EngineLink *link);
void engine_link_search(EngineLink *link, const Game *game, const SearchLimits *limits);
void engine_link_stop(EngineLink *link);
void engine_link_cancel(EngineLink *link);
void engine_link_new_game(EngineLink *link, uint32_t seed);
