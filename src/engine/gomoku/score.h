// Scores are for the side to move. Unproven ones are log-odds of winning, times SCORE_PER_LOGIT.
#pragma once

#include <stdbool.h>

enum {
    SCORE_PER_LOGIT = 200,
    SCORE_MAX_ESTIMATE = 4000,
    SCORE_PROVEN = 29000,
    SCORE_WIN = 30000,
    SCORE_INFINITE = 30001,
    SCORE_NONE = -30002,
};

// `plies` counts the moves of both sides up to and including the one that makes five.
static inline int score_win_in(int plies)
{
    return SCORE_WIN - plies;
}

static inline bool score_is_win(int score)
{
    return score >= SCORE_PROVEN;
}

static inline bool score_is_loss(int score)
{
    return score <= -SCORE_PROVEN;
}

static inline bool score_is_proven(int score)
{
    return score_is_win(score) || score_is_loss(score);
}
