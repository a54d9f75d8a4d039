// Plays Breakout as a very good player with a mouse would.
#pragma once

#include "breakout/breakout.h"

// Starts as {0}.
typedef struct {
    int ticks;
    int held_ticks;
    int aim;       // The angle at which the next ball is to leave.
    int aimed_for; // Where that ball was expected.
} PaddlePilot;

SimInput paddle_pilot_steer(PaddlePilot *pilot, const BreakoutGame *game);
