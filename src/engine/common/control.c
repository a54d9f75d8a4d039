#include "engine/common/control.h"

#include "engine/common/clock.h"

void control_start_pondering(SearchControl *control, const SearchLimits *limits, int64_t overhead)
{
    control->limits = *limits;
    control->budget = budget_for_move(limits, overhead);
    control->started = clock_now_ms();
    control->clock_started = LIMIT_NONE;
    control->stop = false;
}

void control_start(SearchControl *control, const SearchLimits *limits, int64_t overhead)
{
    control_start_pondering(control, limits, overhead);
    control->clock_started = control->started;
}

void control_ponder_hit(SearchControl *control)
{
    if (control->clock_started == LIMIT_NONE)
        control->clock_started = clock_now_ms();
}

int64_t control_elapsed_ms(const SearchControl *control)
{
    return clock_now_ms() - control->started;
}

bool control_poll(SearchControl *control, int64_t nodes)
{
    int64_t clock_started = control->clock_started;
    bool timed = control->budget.maximum != LIMIT_NONE && clock_started != LIMIT_NONE;
    if (nodes >= control->limits.nodes ||
        (timed && clock_now_ms() - clock_started >= control->budget.maximum))
        control_stop(control);
    return control_stopped(control);
}

bool control_past_target(const SearchControl *control, int percent)
{
    if (control->budget.target == LIMIT_NONE || control->clock_started == LIMIT_NONE)
        return false;
    // Time spent pondering counts: that thinking is already done.
    return control_elapsed_ms(control) * 100 >= control->budget.target * percent;
}
