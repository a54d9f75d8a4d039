// What the manager has set with INFO.
#pragma once

#include "engine/gomoku/engine.h"

// Limits of 0 mean none, except that a turn of 0 ms means at once.
typedef struct {
    int64_t timeout_turn; // LIMIT_NONE until set, as is time_left
    int64_t timeout_match;
    int64_t time_left;
    int64_t time_increment;
    int64_t max_memory;
    int64_t max_node;
    int64_t max_depth;
    int64_t thread_num;
    int64_t level;
    int64_t seed;
    int64_t show_detail;
    Rule rule;
} Settings;

Settings settings_default(void);
// Ignores keys that it does not know, as the protocol asks. A bad value changes nothing.
bool settings_set(Settings *settings, const char *key, const char *value, Error *error);
Request settings_request(const Settings *settings, int empty_points);
