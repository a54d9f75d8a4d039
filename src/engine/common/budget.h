// What a search may spend, and how much of a clock goes to one move.
#pragma once

#include <stdint.h>

#define LIMIT_NONE INT64_MAX

// Times are milliseconds. A time of zero or less means "answer at once".
typedef struct {
    int64_t nodes;
    int64_t depth;
    int64_t move_time;
    int64_t time_left;
    int64_t increment;
    // How many moves `time_left` has to last: the time control's count, or the engine's guess.
    int64_t moves_to_go;
} SearchLimits;

typedef struct {
    // What an ordinary move should take. LIMIT_NONE unless there is a game clock to save time for.
    int64_t target;
    // When the search must end.
    int64_t maximum;
} TimeBudget;

// No limit of any kind, and no increment.
SearchLimits limits_none(void);

// `overhead` is kept back from each move for the pipe and the scheduler.
TimeBudget budget_for_move(const SearchLimits *limits, int64_t overhead);
