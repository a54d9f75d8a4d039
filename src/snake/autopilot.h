// Steers the first snake, from nothing but what is on the field.
#pragma once

#include "base/rng.h"
#include "snake/forager.h"

// Starts as {0}.
typedef struct {
    SnakePath path;
    int next;  // The step of the path that is to be taken now.
    bool firm; // Nothing can get in the path's way.
    int head;
    int length;
    Rng rng; // Its own, not the game's.
} Autopilot;

// Call once for each step. Keeps the path if the snake followed it, and otherwise plans again.
SnakeDirection autopilot_steer(Autopilot *pilot, const SnakeField *field);
