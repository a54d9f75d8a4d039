// Bridges the engine's board and the plain rules, which referee these tests.
#pragma once

#include <glib.h>

#include "engine/gomoku/engine.h"
#include "gomoku/board.h"

GomokuBoard plain_copy(const Board *board);
bool plain_makes_five(GomokuBoard *plain, Colour colour, Cell cell);
bool plain_forbids(const GomokuBoard *plain, Cell cell);
// Replays `line` from the board's position, and fails the test unless `winner` ends it with a five.
void plain_assert_line_wins(const Board *board, const Variation *line, Colour winner);

// Places stones named as in "h8 i9", leaving the turn alone, or plays them in turn.
void place_named(Board *board, Colour colour, const char *points);
void play_named(Board *board, const char *points);
Cell named_cell(const Board *board, const char *point);

// Adds up to `count` stones, `black_percent` of them black, to a square of `span` points at a
// random place. None makes a threat of `limit` or more.
void scatter_stones(Board *board, Rng *rng, int span, int count, int black_percent, Threat limit);
