// The net's inner loops, in a portable and an AVX2 version that give identical results.
#pragma once

#include "engine/gomoku/net.h"

enum { FEATURE_MAX = NET_FEATURE_CLIP * NET_ONE };

// One line of one point has changed.
typedef struct {
    const Features *point;
    const Features *removed;
    const Features *added;
    Features *block;
} FeatureChange;

// The clipped features of the empty points, added up over the board and over each block.
typedef struct {
    int32_t lanes[NET_LANES];
    Features blocks[NET_MAX_BLOCKS];
} Totals;

typedef struct {
    int16_t units[NET_HIDDEN];
} Hidden;

typedef struct {
    // Writes each changed point to `points`, and updates the totals. They also lose the point of
    // `taken`, whose lines are not used.
    void (*update)(const FeatureChange *changes, int count, FeatureChange taken, Features *points,
                   Totals *totals);
    void (*hidden)(const NetHead *head, const Totals *totals, int blocks_across, Hidden *hidden);
    void (*second)(const NetHead *head, const Hidden *hidden, Hidden *second);
    // `slots` index `pool`, and are padded with valid ones to a multiple of POLICY_BATCH.
    void (*policy)(const NetHead *head, const Hidden *hidden, const Features *pool,
                   const uint16_t *slots, int count, int32_t *logits);
} Kernels;

enum {
    POLICY_BATCH = 4,
    // Right shifts from the scale of each product to that of its result.
    TOTAL_SHIFT = 2,
    CROWDING_SHIFT = 15,
    HIDDEN_SHIFT = 12,
    SECOND_SHIFT = 10,
    POLICY_WEIGHT_SHIFT = 8,
    LOGIT_SHIFT = 10,
};

_Static_assert((NET_ONE * NET_TOTAL_DIVISOR) >> TOTAL_SHIFT == NET_ONE_TOTAL, "input scale");
_Static_assert((NET_ONE * NET_ONE * NET_CROWDING_DIVISOR) >> CROWDING_SHIFT == NET_ONE_TOTAL,
               "crowding scale");
_Static_assert(4 * NET_BLOCK_SIDE * NET_BLOCK_SIDE * FEATURE_MAX <= INT16_MAX, "a window fits");
_Static_assert(1 << SECOND_SHIFT == NET_ONE_WEIGHT, "second scale");
_Static_assert((NET_ONE_TOTAL * NET_ONE_WEIGHT) >> HIDDEN_SHIFT == NET_ONE, "hidden scale");
_Static_assert(1 << POLICY_WEIGHT_SHIFT == NET_ONE && 1 << LOGIT_SHIFT == NET_ONE_WEIGHT, "policy");
_Static_assert((DIRECTIONS * 2 * REACH + 1) * FEATURE_MAX <= INT16_MAX, "a move's change fits");

extern const Kernels PORTABLE_KERNELS;
// NULL where the processor lacks AVX2.
const Kernels *kernels_avx2(void);
