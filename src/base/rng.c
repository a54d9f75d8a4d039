#include "base/rng.h"

Rng rng_from_seed(uint64_t seed)
{
    return (Rng){.state = rng_mix(seed)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15ULL;
    return rng_mix(rng->state);
}

uint32_t rng_below(Rng *rng, uint32_t bound)
{
    // With 64 bits drawn, the remainder's bias is below one part in 2^32.
    return (uint32_t)(rng_next(rng) % bound);
}

double rng_unit(Rng *rng)
{
    return (double)(rng_next(rng) >> 11U) * 0x1p-53;
}
