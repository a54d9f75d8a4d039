// Two clocks, of which at most one runs.
#pragma once

#include "tabletop/rules.h"

// A duration, or a moment on any steady clock.
typedef int64_t Millis;
#define MILLIS_NEVER INT64_MAX

typedef struct {
    Millis left[2]; // By Seat. For the running clock, as of `since`.
    bool running;
    Seat seat;
    Millis since;
} Clocks;

// Never negative.
static inline Millis clocks_left(const Clocks *clocks, Seat seat, Millis now)
{
    Millis left = clocks->left[seat];
    if (clocks->running && clocks->seat == seat && now > clocks->since)
        left -= now - clocks->since;
    return left > 0 ? left : 0;
}

static inline Millis clocks_deadline(const Clocks *clocks)
{
    return clocks->running ? clocks->since + clocks->left[clocks->seat] : MILLIS_NEVER;
}

static inline void clocks_stop(Clocks *clocks, Millis now)
{
    clocks->left[clocks->seat] = clocks_left(clocks, clocks->seat, now);
    clocks->running = false;
}

static inline void clocks_start(Clocks *clocks, Seat seat, Millis now)
{
    clocks_stop(clocks, now);
    clocks->running = true;
    clocks->seat = seat;
    clocks->since = now;
}
