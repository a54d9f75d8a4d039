// Dates and durations as the arcade's pages show them. The caller frees each result.
#pragma once

#include <glib.h>
#include <stdbool.h>

char *words_for_time(gint64 seconds_since_1970, bool with_hour);
char *words_for_duration(int seconds);
// For a date given as YYYYMMDD.
char *words_for_daily(int date);
