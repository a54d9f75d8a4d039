// What the search has learned so far: which moves cause cut-offs, and where the net misjudges.
#pragma once

#include <stdlib.h>

#include "engine/xiangqi/board.h"

enum { HISTORY_LIMIT = 8192, CORRECTION_BUCKETS = 8192, FOLLOWED_PLIES = 2 };

typedef struct {
    int16_t quiet[2][1 << STEP_BITS];
    int16_t capture[SLOTS][KINDS];
    // By the slot of an earlier move (NO_SLOT for a pass), then of this one.
    int16_t follow_up[SLOTS + 1][SLOTS];
    int16_t correction[PART_KEYS][CORRECTION_BUCKETS][2];
} History;

// The follow_up rows of the last moves, the latest first.
typedef struct {
    int16_t *rows[FOLLOWED_PLIES];
} Precedents;

// Moves towards the limit more slowly the nearer it is, so that old results fade.
static inline void history_nudge(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / HISTORY_LIMIT);
}

static inline int16_t *history_capture(History *history, const Board *board, Step step)
{
    return &history->capture[board_slot_after(board, step)][piece_kind(board->at[step_to(step)])];
}

static inline int history_quiet(const History *history, const Precedents *precedents,
                                const Board *board, Step step)
{
    int slot = board_slot_after(board, step);
    int sum = history->quiet[board->turn][step];
    for (int i = 0; i < FOLLOWED_PLIES; i++)
        sum += precedents->rows[i][slot];
    return sum;
}

static inline void history_reward(History *history, const Precedents *precedents,
                                  const Board *board, Step step, int bonus)
{
    if (board->at[step_to(step)]) {
        history_nudge(history_capture(history, board, step), bonus);
        return;
    }
    int slot = board_slot_after(board, step);
    history_nudge(&history->quiet[board->turn][step], bonus);
    for (int i = 0; i < FOLLOWED_PLIES; i++)
        history_nudge(&precedents->rows[i][slot], bonus);
}

static inline int16_t *history_correction(History *history, const Board *board, int part)
{
    uint64_t key = board_state(board)->part_keys >> 16 * part;
    return &history->correction[part][key % CORRECTION_BUCKETS][board->turn];
}

// Adds what searches of similar positions found, and fades the score as the move limit nears.
static inline int history_correct(History *history, const Board *board, int eval)
{
    int sum = 0;
    for (int part = 0; part < PART_KEYS; part++)
        sum += *history_correction(history, board, part);
    return eval * (256 - board_state(board)->quiet_plies) / 256 + sum / 104;
}

static inline void history_learn_error(History *history, const Board *board, int error, int depth)
{
    int bonus = int_clamp(error * depth, -HISTORY_LIMIT / 4, HISTORY_LIMIT / 4);
    for (int part = 0; part < PART_KEYS; part++)
        history_nudge(history_correction(history, board, part), bonus);
}
