// Tells the threads of one search when to end. Any thread may call any function but control_start.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "engine/common/budget.h"

typedef struct {
    SearchLimits limits;
    TimeBudget budget;
    int64_t started;
    // When our own clock began to run. LIMIT_NONE while pondering.
    _Atomic int64_t clock_started;
    atomic_bool stop;
} SearchControl;

// Call before the search's threads start, so that a stop which follows at once is not lost.
void control_start(SearchControl *control, const SearchLimits *limits, int64_t overhead);
// As control_start, but time limits apply only from control_ponder_hit on.
void control_start_pondering(SearchControl *control, const SearchLimits *limits, int64_t overhead);
void control_ponder_hit(SearchControl *control);

int64_t control_elapsed_ms(const SearchControl *control);

// Raises the stop flag when the time or the nodes are spent, and returns the flag. It reads the
// clock, so call it every thousand nodes or so.
bool control_poll(SearchControl *control, int64_t nodes);
// Between iterations: whether `percent` of the target time is spent.
bool control_past_target(const SearchControl *control, int percent);

static inline void control_stop(SearchControl *control)
{
    atomic_store_explicit(&control->stop, true, memory_order_relaxed);
}

static inline bool control_stopped(SearchControl *control)
{
    return atomic_load_explicit(&control->stop, memory_order_relaxed);
}
