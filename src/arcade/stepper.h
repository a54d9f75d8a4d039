// Turns the times at which frames are drawn into whole ticks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A longer gap between frames is a stall. Its time is dropped, so the game never rushes.
enum { STEPPER_STALL_US = 100000 };

// Starts as {0}.
typedef struct {
    int64_t last_us;
    int64_t owed_us;
    bool running;
} Stepper;

// How many ticks are due at `now_us`.
int stepper_advance(Stepper *stepper, int64_t now_us, int tick_us);
// Time does not count until the next stepper_advance().
void stepper_pause(Stepper *stepper);
// How far the picture is from the last tick but one (0) to the last (1).
double stepper_phase(const Stepper *stepper, int tick_us);
