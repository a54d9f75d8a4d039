// The search's adjustable numbers. Depths are in sixteenths of a ply, margins in score, and
// surprise (minus the logarithm of a move's probability) in 256ths.
#pragma once

enum { PLY = 16 };

enum {
    FUTILITY_BASE = 20,
    FUTILITY_PER_PLY = 70,
    FUTILITY_WHEN_THREATENED = 60,
    RAZOR_BASE = 100,
    RAZOR_PER_PLY = 120,
    // A move costs a ply, and REDUCTION_RATE more for each unit of surprise beyond REDUCTION_START.
    REDUCTION_START = 256,
    REDUCTION_RATE = 16,
    REDUCTION_PV_PERCENT = 70,
    REDUCTION_AT_CUT_NODE = 8,
    // A move whose cost overshoots the remaining depth by this much is skipped.
    PRUNING_OVERSHOOT = 32,
    ROOT_PRUNING_OVERSHOOT = 56,
    DEFENCE_COST = 12,
    SINGULAR_DEPTH = 96,
    SINGULAR_MARGIN_PER_PLY = 12,
    SINGULAR_EXTENSION = 16,
    ASPIRATION_WINDOW = 40,
};
