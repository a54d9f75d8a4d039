// A game that advances in fixed ticks. Its state is one block of integers, with no pointers and no
// clock, so it can be copied freely, and the same settings, seed and inputs give the same game.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/rng.h"

// What the players hold during one tick. 0 is always "nothing".
typedef uint32_t SimInput;

// Feeds sound and particles. Each game names its own kinds and units.
typedef struct {
    int kind;
    int x;
    int y;
    int value;
} SimEvent;

enum { SIM_MAX_EVENTS = 128 };

typedef struct {
    int count;
    SimEvent items[SIM_MAX_EVENTS];
} SimEvents;

// Stored in the database: never renumber.
typedef enum { SIM_PLAYING = 0, SIM_WON = 1, SIM_LOST = 2 } SimOutcome;

typedef struct {
    SimOutcome outcome;
    int score;
    int stage;   // How many of its levels lie behind the player.
    int tick_us; // The same for the whole run.
} SimStatus;

typedef struct {
    const char *name;
    // Goes up whenever the same inputs would give another game. The old rules must stay playable.
    int version;
    size_t state_size;
    // `state` is zero-filled. See options.h for `settings`.
    bool (*init)(void *state, const char *settings, uint64_t seed, Error *error);
    // `events` may be NULL. Never called once the game is over.
    void (*tick)(void *state, SimInput input, SimEvents *events);
    uint64_t (*hash)(const void *state);
    SimStatus (*status)(const void *state);
} Sim;

// Events are cosmetic, so those that do not fit are dropped.
static inline void sim_emit(SimEvents *events, SimEvent event)
{
    if (events && events->count < SIM_MAX_EVENTS)
        events->items[events->count++] = event;
}

// Hashes take values, never memory, so that padding and byte order do not matter.
static inline uint64_t sim_fold(uint64_t hash, int64_t value)
{
    return rng_mix(hash + (uint64_t)value + 1);
}

#define SIM_FOLD(hash, ...)                                                                        \
    sim_fold_all(hash, (const int64_t[]){__VA_ARGS__},                                             \
                 sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static inline uint64_t sim_fold_all(uint64_t hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = sim_fold(hash, values[i]);
    return hash;
}

static inline int sim_clamp(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}
