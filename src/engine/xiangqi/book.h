// A small opening book, so that the levels open as people do, and differently each game.
#pragma once

#include "engine/xiangqi/board.h"

// One of the book's moves here, as often as it appears there. NO_STEP outside the book.
Step book_choose(const Board *board, uint64_t seed);

// The lines, for tests. NULL past the last.
const char *book_line(int index);
