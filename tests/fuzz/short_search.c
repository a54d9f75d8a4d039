// The linker sends the engines' calls here, so that no command makes them think for long.
#include "engine/common/control.h"

enum { MOST_NODES = 200 };

typedef void Start(SearchControl *control, const SearchLimits *limits, int64_t overhead);
Start __real_control_start, __real_control_start_pondering;
Start __wrap_control_start, __wrap_control_start_pondering;

static SearchLimits shortened(SearchLimits limits)
{
    if (limits.nodes > MOST_NODES)
        limits.nodes = MOST_NODES;
    return limits;
}

void __wrap_control_start(SearchControl *control, const SearchLimits *limits, int64_t overhead)
{
    SearchLimits brief = shortened(*limits);
    __real_control_start(control, &brief, overhead);
}

void __wrap_control_start_pondering(SearchControl *control, const SearchLimits *limits,
                                    int64_t overhead)
{
    SearchLimits brief = shortened(*limits);
    __real_control_start_pondering(control, &brief, overhead);
}
