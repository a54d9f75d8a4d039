// Seeded random numbers (SplitMix64). Replays and position keys depend on this exact sequence.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// Scrambles a value so that every input bit affects every output bit.
static inline uint64_t rng_mix(uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31U);
}

Rng rng_from_seed(uint64_t seed);
uint64_t rng_next(Rng *rng);
// Uniform in [0, bound). `bound` must not be 0.
uint32_t rng_below(Rng *rng, uint32_t bound);
// Uniform in [0, 1).
double rng_unit(Rng *rng);
