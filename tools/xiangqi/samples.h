// Turns self-play games into what the trainer learns from.
#pragma once

#include "engine/xiangqi/net.h"
#include "xiangqi/record.h"

// A position as the side to move sees it.
typedef struct {
    float target; // the expected result, from 0 to 1
    uint8_t phase;
    uint8_t slot_count;
    uint16_t slots[32];
    Activity activity[2]; // by Relation to the mover
} Sample;

// Starts as {0}. Free `items`.
typedef struct {
    Sample *items;
    size_t count, capacity;
} Samples;

Sample sample_from_board(const Board *board);

// Adds the game's calm positions. The target of each blends its score with the scores after it and
// finally the result, each ply counting `lambda` times the one before: TD(λ). False if the game has
// an illegal move.
bool samples_add_game(Samples *samples, const Record *record, float lambda);
