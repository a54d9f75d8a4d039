// A run's settings are lines of `key=value`, perhaps followed by a game's own text. The lines
// before the first empty one name the score table that the run competes in.
#pragma once

#include <stddef.h>

#include "base/error.h"

// The value, which runs for `length` bytes; NULL if the key is missing.
const char *options_find(const char *settings, const char *key, size_t *length);
// These two leave `value` alone if the key is missing.
bool options_number(const char *settings, const char *key, int min, int max, int *value,
                    Error *error);
// `names` is NULL-terminated.
bool options_choice(const char *settings, const char *key, const char *const *names, int *value,
                    Error *error);
// The caller frees it.
char *options_table(const char *settings);
