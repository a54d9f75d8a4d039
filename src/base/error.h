// The cause of a failure, for folders that do not link GLib.
#pragma once

#include <stdbool.h>

#include "base/macros.h"

typedef struct {
    char message[256];
} Error;

// Set once, before any thread starts, by programs that link gettext.
void error_set_translator(const char *(*translate)(const char *text));
// For TRANSLATABLE text that becomes part of a message.
const char *error_translate(const char *text);

// `format` is translated. Always returns false, so that a caller can `return error_set(...)`.
// `error` may be NULL.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
