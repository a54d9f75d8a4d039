// The search's adjustable numbers. Depths are in sixteenths of a ply, margins in score, and
// surprise (minus the logarithm of a move's probability) in 256ths.
#pragma once

enum { PLY = 16 };

enum {
    FUTILITY_BASE = 35,
    FUTILITY_PER_PLY = 62,
    FUTILITY_WHEN_THREATENED = 85,
    RAZOR_BASE = 135,
    RAZOR_PER_PLY = 190,
    // Other moves cost a ply, and the answer to a four nothing.
    FOUR_COST = 10,
    THREE_COST = 10,
    DEFENCE_COST = 6,
    // A move is reduced by REDUCTION_RATE for each unit of surprise beyond REDUCTION_START.
    REDUCTION_START = 380,
    REDUCTION_RATE = 22,
    REDUCTION_PV_PERCENT = 85,
    // Where no move stands out, all are surprising, and the best of them still need a search.
    BEST_SURPRISE_FORGIVEN_PERCENT = 60,
    REDUCTION_PER_MOVE = 4,
    COUNTED_MOVES = 8,
    // A move whose reduction overshoots the remaining depth by this much is skipped.
    PRUNING_OVERSHOOT = 24,
    ROOT_PRUNING_OVERSHOOT = 32,
    HISTORY_BONUS = 300,
    HISTORY_INERTIA = 256,
    SINGULAR_DEPTH = 96,
    SINGULAR_MARGIN_PER_PLY = 16,
    SINGULAR_EXTENSION = 14,
    ASPIRATION_WINDOW = 30,
};
