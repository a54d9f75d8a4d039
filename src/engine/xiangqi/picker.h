// Hands out pseudo-legal moves, likeliest first, generating each group only when it is needed.
#pragma once

#include "engine/xiangqi/history.h"

typedef enum {
    STAGE_HASHED,
    STAGE_FIND_CAPTURES,
    STAGE_GOOD_CAPTURES,
    STAGE_KILLER,
    STAGE_FIND_QUIETS,
    STAGE_QUIETS,
    STAGE_BAD_CAPTURES,
} PickerStage;

typedef struct {
    const Board *board;
    History *history;
    const Precedents *precedents;
    PickerStage stage;
    Step hashed, killer;
    // The caller may set these at any time.
    bool skip_quiets, skip_bad_captures;
    int count, bad_count, bad_next;
    int32_t ranked[MAX_STEPS]; // a score above each step's bits
    Step bad[MAX_STEPS];
} Picker;

// `hashed` and `killer` may be NO_STEP or impossible here.
static inline void picker_start(Picker *picker, const Board *board, History *history,
                                const Precedents *precedents, Step hashed, Step killer)
{
    picker->board = board;
    picker->history = history;
    picker->precedents = precedents;
    picker->stage = STAGE_HASHED;
    picker->hashed = hashed;
    picker->killer = killer == hashed ? NO_STEP : killer;
    picker->skip_quiets = false;
    picker->skip_bad_captures = false;
    picker->bad_count = 0;
    picker->bad_next = 0;
}

// NO_STEP when none is left.
Step picker_next(Picker *picker);
