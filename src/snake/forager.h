// A computer player for any field: it heads for the nearest food, unless that leaves it no room.
#pragma once

#include "snake/field.h"

typedef struct {
    uint8_t steps[SNAKE_MAX_CELLS]; // SnakeDirection
    int length;
} SnakePath;

// At least one step, even when every step is fatal.
void forager_plan(const SnakeField *field, int index, SnakePath *path);
// As a rival it sees food only nearby, so that a person can beat it. This is part of the rules:
// replays depend on it.
SnakeDirection forager_rival_move(const SnakeField *field, int index);
