// A growing run of bytes, always followed by a NUL so that it can serve as a string.
#pragma once

#include <stddef.h>

#include "base/macros.h"

// Starts as {0}.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
// Hands the contents to the caller, who frees them, and empties the buffer. Never NULL.
char *buffer_take(Buffer *buffer);
void buffer_clear(Buffer *buffer);
