// Repetition under the WXF rules: perpetual check and perpetual chase lose, other cycles draw.
#pragma once

#include "engine/xiangqi/board.h"

// For the side to move.
typedef enum { RULING_NONE, RULING_DRAW, RULING_WIN, RULING_LOSS } Ruling;

// Rules on the third occurrence of the position, or on the second if the first lies fewer than
// `searched_plies` back, since neither side found better there. The board is left as it was.
Ruling repetition_rule(Board *board, int searched_plies);

// Whether any position has occurred twice since the last capture.
bool repetition_has_occurred(const Board *board);

// A quick test that is rarely true unless the position has occurred before.
static inline bool repetition_is_possible(const Board *board)
{
    const BoardState *state = board_state(board);
    return state->reversible_plies >= 4 && board->seen[state->key % SEEN_BUCKETS];
}
