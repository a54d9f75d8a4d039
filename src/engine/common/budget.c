#include "engine/common/budget.h"

enum { DEFAULT_MOVES_TO_GO = 26, LONGEST_HORIZON = 50, MAXIMUM_OVER_TARGET = 5 };

// Thirty years: beyond any game, and far enough from overflow for the sums below.
#define LONGEST_TIME INT64_C(1000000000000)

static int64_t clamp(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

SearchLimits limits_none(void)
{
    return (SearchLimits){
        .nodes = LIMIT_NONE,
        .depth = LIMIT_NONE,
        .move_time = LIMIT_NONE,
        .time_left = LIMIT_NONE,
        .moves_to_go = LIMIT_NONE,
    };
}

static TimeBudget share_of_clock(const SearchLimits *limits, int64_t overhead)
{
    int64_t left = clamp(limits->time_left, 0, LONGEST_TIME);
    int64_t increment = clamp(limits->increment, 0, LONGEST_TIME);
    int64_t moves = limits->moves_to_go == LIMIT_NONE || limits->moves_to_go <= 0
                        ? DEFAULT_MOVES_TO_GO
                        : clamp(limits->moves_to_go, 1, LONGEST_HORIZON);

    // The increment arrives only after the move, so it never raises the ceiling.
    int64_t ceiling = clamp(left - 2 * overhead, 0, left) * 3 / 4;
    int64_t pool = left + (moves - 1) * increment - (moves + 2) * overhead;
    int64_t target = clamp(clamp(pool, left / 4, LONGEST_TIME) / moves, 0, ceiling);
    return (TimeBudget){target, clamp(target * MAXIMUM_OVER_TARGET, 0, ceiling)};
}

TimeBudget budget_for_move(const SearchLimits *limits, int64_t overhead)
{
    TimeBudget budget = {LIMIT_NONE, LIMIT_NONE};
    if (limits->time_left != LIMIT_NONE)
        budget = share_of_clock(limits, overhead);
    if (limits->move_time != LIMIT_NONE) {
        int64_t allowed = clamp(limits->move_time, 0, LONGEST_TIME);
        allowed = clamp(allowed - overhead, allowed / 2, allowed);
        budget.maximum = clamp(budget.maximum, 0, allowed);
        if (budget.target != LIMIT_NONE)
            budget.target = clamp(budget.target, 0, allowed);
    }
    return budget;
}
