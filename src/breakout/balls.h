// How balls move and bounce.
#pragma once

#include "breakout/bricks.h"

enum {
    SINE_ONE = 1 << 14,
    MAX_AIM = 62,       // Degrees from straight up, off the very end of the paddle.
    MIN_STEEPNESS = 15, // Degrees from flat.
};

// Of an angle in degrees, in parts of SINE_ONE.
int balls_sine(int angle);
static inline int balls_cosine(int angle)
{
    return balls_sine(angle + 90);
}

Box balls_paddle_box(const BreakoutGame *game);
// Adds a ball that rests on the paddle until it is launched.
void balls_serve(BreakoutGame *game);
// Adds a ball that leaves the paddle at once.
void balls_add(BreakoutGame *game);
// Moves every ball, and removes those that fall out.
void balls_tick(BreakoutGame *game, bool launch, SimEvents *events);
