// The cause of a failure, for folders that do not link GLib.
#pragma once

#include <stdbool.h>

#include "base/macros.h"

typedef struct {
    char message[256];
} Error;

// Always returns false, so that a caller can `return error_set(...)`. `error` may be NULL.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
