#include "engine/xiangqi/picker.h"

#include "engine/xiangqi/exchange.h"
#include "engine/xiangqi/movegen.h"

static int32_t ranked_step(Step step, int score)
{
    return score * (1 << STEP_BITS) + step;
}

static void rank_captures(Picker *picker)
{
    const Board *board = picker->board;
    Step steps[MAX_STEPS];
    int count = movegen_captures(board, steps);
    for (int i = 0; i < count; i++) {
        int to = step_to(steps[i]);
        int history = *history_capture(picker->history, board, steps[i]);
        picker->ranked[i] =
            ranked_step(steps[i], 16 * exchange_value(board->at[to], to) + history / 2);
    }
    picker->count = count;
}

// By the kind that moves. Empty for the small pieces.
typedef struct {
    Bitboard danger[KINDS]; // attacked by something cheaper
    Bitboard checks[KINDS];
} Landmarks;

static Landmarks find_landmarks(const Board *board)
{
    Colour them = colour_other(board->turn);
    int general = board_general(board, them);
    Sight sight = board_sight(board, general);
    Bitboard small = board_small_attacks(board, them);
    return (Landmarks){
        .danger[HORSE] = small,
        .danger[CANNON] = small,
        .danger[CHARIOT] = small | board_kind_attacks(board, them, HORSE) |
                           board_kind_attacks(board, them, CANNON),
        .checks[HORSE] = geometry.horse_attackers[general][board_eyes(board, general)],
        .checks[CANNON] = cannon_attacks(general, sight),
        .checks[CHARIOT] = chariot_attacks(general, sight),
    };
}

// Escapes and checks go early, safe checks most of all, and steps into danger late.
static void rank_quiets(Picker *picker)
{
    enum { TACTICAL = 7000, CHECK = 4500 };
    const Board *board = picker->board;
    Landmarks marks = find_landmarks(board);
    Step steps[MAX_STEPS];
    int count = movegen_quiets(board, steps);
    for (int i = 0; i < count; i++) {
        Step step = steps[i];
        Kind kind = piece_kind(board->at[step_from(step)]);
        bool checks = bits_have(marks.checks[kind], step_to(step));
        int tactics = bits_have(marks.danger[kind], step_from(step)) -
                      bits_have(marks.danger[kind], step_to(step)) +
                      (checks && exchange_at_least(board, step, 0));
        int history = history_quiet(picker->history, picker->precedents, board, step);
        picker->ranked[i] = ranked_step(step, history + TACTICAL * tactics + CHECK * checks);
    }
    picker->count = count;
}

// Most lists are abandoned after a few moves, so selecting beats sorting.
static Step take_best(Picker *picker)
{
    int32_t *ranked = picker->ranked;
    int count = --picker->count;
    int32_t best = ranked[count];
    for (int i = 0; i < count; i++) {
        int32_t other = ranked[i];
        ranked[i] = int_min(other, best);
        best = int_max(other, best);
    }
    return (Step)((uint32_t)best % (1U << STEP_BITS));
}

static Step next_good_capture(Picker *picker)
{
    while (picker->count > 0) {
        Step step = take_best(picker);
        if (step == picker->hashed)
            continue;
        if (exchange_at_least(picker->board, step, -130))
            return step;
        picker->bad[picker->bad_count++] = step;
    }
    return NO_STEP;
}

static Step next_quiet(Picker *picker)
{
    while (picker->count > 0 && !picker->skip_quiets) {
        Step step = take_best(picker);
        if (step != picker->killer && step != picker->hashed)
            return step;
    }
    return NO_STEP;
}

Step picker_next(Picker *picker)
{
    const Board *board = picker->board;
    Step step = NO_STEP;
    switch (picker->stage) {
    case STAGE_HASHED:
        picker->stage = STAGE_FIND_CAPTURES;
        if (picker->hashed && board_is_pseudo_legal(board, picker->hashed) &&
            (!picker->skip_quiets || board->at[step_to(picker->hashed)]))
            return picker->hashed;
        __attribute__((fallthrough));
    case STAGE_FIND_CAPTURES:
        rank_captures(picker);
        picker->stage = STAGE_GOOD_CAPTURES;
        __attribute__((fallthrough));
    case STAGE_GOOD_CAPTURES:
        step = next_good_capture(picker);
        if (step)
            return step;
        __attribute__((fallthrough));
    case STAGE_KILLER:
        picker->stage = STAGE_FIND_QUIETS;
        if (picker->killer && !picker->skip_quiets && !board->at[step_to(picker->killer)] &&
            board_is_pseudo_legal(board, picker->killer))
            return picker->killer;
        __attribute__((fallthrough));
    case STAGE_FIND_QUIETS:
        if (!picker->skip_quiets)
            rank_quiets(picker);
        picker->stage = STAGE_QUIETS;
        __attribute__((fallthrough));
    case STAGE_QUIETS:
        step = next_quiet(picker);
        if (step)
            return step;
        picker->stage = STAGE_BAD_CAPTURES;
        __attribute__((fallthrough));
    case STAGE_BAD_CAPTURES:
        if (picker->bad_next < picker->bad_count && !picker->skip_bad_captures)
            step = picker->bad[picker->bad_next++];
    }
    return step;
}
