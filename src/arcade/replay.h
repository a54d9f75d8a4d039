// Everything needed to play a run again, and hashes to prove that it came out the same.
#pragma once

#include "arcade/sim.h"

enum { REPLAY_CHECK_INTERVAL = 1000, REPLAY_MAX_TICKS = 50000000 };

// `input` is held until tick `end`, from the end of the span before.
typedef struct {
    SimInput input;
    int end;
} ReplaySpan;

typedef struct {
    const Sim *sim;
    char *settings;
    uint64_t seed;

    ReplaySpan *spans;
    int span_count;
    uint64_t *checks; // The state's hash after every REPLAY_CHECK_INTERVAL ticks.
    int check_count;
    int ticks;
    uint64_t digest; // Of the set-up and every input: finds damage that leaves the game unchanged.

    // After the last tick.
    int score;
    uint64_t hash;
} Replay;

Replay *replay_new(const Sim *sim, const char *settings, uint64_t seed);
void replay_free(Replay *replay);
void replay_add_input(Replay *replay, SimInput input, int ticks);
void replay_add_check(Replay *replay, uint64_t hash);
// The span that holds `tick`, counted from 0.
int replay_span_at(const Replay *replay, int tick);
