// What the engine prints about a search.
#pragma once

#include "engine/xiangqi/protocol/session.h"

// A ProgressFunction whose context is a Dialect.
void report_progress(void *dialect, const Progress *progress);
void report_result(Dialect dialect, const Board *board, const SearchResult *result);
