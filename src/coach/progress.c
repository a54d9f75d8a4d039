#include "coach/progress.h"

#include <math.h>

#include "tabletop/match.h"

enum { FIRST_STEP = 120, LAST_STEP = 32, STEP_DECAY = 6, LOWEST_RATING = 400 };

int rating_after(int rating, int attempts, int puzzle_rating, bool solved)
{
    double expected = 1 / (1 + pow(10, (puzzle_rating - rating) / 400.0));
    double step = fmax(FIRST_STEP - (double)STEP_DECAY * attempts, LAST_STEP);
    return MAX(rating + (int)lround(step * (solved - expected)), LOWEST_RATING);
}

int mistake_days_away(int showings, bool solved)
{
    static const int days[] = {1, 3, 7, 14, 30};
    // The first showing can come straight after the review, which gave the answer away.
    if (solved && showings > 1)
        return 0;
    return days[CLAMP(showings, 1, (int)G_N_ELEMENTS(days)) - 1];
}

int level_to_suggest(int level, int run)
{
    if (run >= LEVEL_RUN && level < LEVEL_MAX)
        return level + 1;
    return run <= -LEVEL_RUN && level > LEVEL_MIN ? level - 1 : 0;
}
