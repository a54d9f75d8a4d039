// A game being played and recorded.
#pragma once

#include "arcade/replay.h"

typedef struct {
    Replay *replay;
    void *state;
} Run;

// NULL if the settings are bad.
Run *run_new(const Sim *sim, const char *settings, uint64_t seed, Error *error);
void run_free(Run *run);
// Does nothing once the game is over. `events`, which may be NULL, is emptied first.
void run_tick(Run *run, SimInput input, SimEvents *events);
SimStatus run_status(const Run *run);
// The recording, with its closing score and hash brought up to date.
const Replay *run_replay(Run *run);

// Plays a replay's inputs through run_tick(). NULL if that does not give the recorded game; then
// `bad_tick` is the first tick at which a difference showed.
Run *run_from_replay(const Replay *replay, int *bad_tick);
// A sentence, marked for translation, whose %d is that tick.
extern const char run_mismatch_format[];
