// Threes, fours and fives on a plain board, under its own rule.
#pragma once

#include "gomoku/gomoku.h"

// What one more stone would make. A forbidden point makes nothing.
typedef struct {
    bool five;
    bool open_four; // Four in a row that can become five at either end.
    int fours;      // Points that would then make five.
    int threes;     // Lines that could then become an open four.
} Shape;

Shape shape_at(const GomokuBoard *board, int point, Stone stone);
// The empty points that share five cells in a row with at least `least` such stones and no others.
size_t shape_candidates(const GomokuBoard *board, Stone stone, int least,
                        int points[GOMOKU_POINTS]);
// The points where the stone makes five.
size_t shape_five_points(const GomokuBoard *board, Stone stone, int points[GOMOKU_POINTS]);
