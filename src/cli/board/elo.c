#include "cli/board/elo.h"

#include <math.h>

#define Z_95 1.959964
// As if two more pairs had each strayed by half a point. Without it, a few pairs that happen to
// agree would look certain.
#define PRIOR_SQUARES 0.5

Estimate elo_estimate(const Pair *pairs, size_t count)
{
    Estimate estimate = {.score = 0.5};
    int halves = 0;
    for (size_t i = 0; i < count; i++) {
        estimate.games += pairs[i].games;
        halves += pairs[i].halves;
    }
    if (estimate.games == 0)
        return estimate;
    estimate.score = halves / 2.0 / estimate.games;
    double squares = PRIOR_SQUARES;
    for (size_t i = 0; i < count; i++)
        squares += pow(pairs[i].halves / 2.0 - estimate.score * pairs[i].games, 2);
    estimate.variance = squares / estimate.games / estimate.games;
    return estimate;
}

static double finite_score(Estimate estimate)
{
    double least = 0.5 / (estimate.games + 1);
    return CLAMP(estimate.score, least, 1 - least);
}

double elo_difference(Estimate estimate)
{
    double score = finite_score(estimate);
    return 400 * log10(score / (1 - score));
}

double elo_margin(Estimate estimate)
{
    double score = finite_score(estimate);
    double elo_per_score = 400 / (G_LN10 * score * (1 - score));
    return Z_95 * sqrt(estimate.variance) * elo_per_score;
}

static double expected_score(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

double elo_likelihood_ratio(Estimate estimate, double low, double high)
{
    if (estimate.games == 0)
        return 0;
    double worse = expected_score(low);
    double better = expected_score(high);
    return (better - worse) * (2 * estimate.score - worse - better) / (2 * estimate.variance);
}
