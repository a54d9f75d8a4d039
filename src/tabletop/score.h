// An engine's opinion of a position. Always from the first side's viewpoint, whoever is to move.
#pragma once

#include "tabletop/rules.h"

typedef enum {
    SCORE_UNKNOWN,
    SCORE_ESTIMATE, // `value` is in the engine's own units, such as hundredths of a soldier.
    SCORE_FORCED,   // The game ends in |value| plies: positive when the first side wins. Never 0.
} ScoreKind;

typedef struct {
    ScoreKind kind;
    int value;
} Score;

static inline bool score_is_forced_win(Score score, Side side)
{
    return score.kind == SCORE_FORCED && (score.value > 0) == (side == SIDE_FIRST);
}
