#pragma once

#include "base/macros.h"

// Writes one whole line to standard output and flushes it. Lines from different threads never mix.
void output_line(const char *format, ...) PRINTF_LIKE(1);
