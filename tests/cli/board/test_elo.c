#include <math.h>
#include <stdbool.h>

#include "base/rng.h"
#include "cli/board/elo.h"

enum { PAIRS = 200, TRIALS = 400, MOST_PAIRS = 5000 };

static void test_known_values(void)
{
    Pair pairs[PAIRS];
    for (int i = 0; i < PAIRS; i++)
        pairs[i] = (Pair){2, i % 2 ? 4 : 2};
    g_assert_cmpfloat_with_epsilon(elo_difference(elo_estimate(pairs, PAIRS)), 190.85, 0.01);
    Estimate sweep = elo_estimate(&pairs[1], 1);
    g_assert_true(isfinite(elo_margin(sweep)) && elo_difference(sweep) > 0);
    g_assert_cmpfloat(elo_likelihood_ratio(sweep, 0, 10), <, ELO_SPRT_BOUND);
    g_assert_cmpfloat(elo_difference(elo_estimate(NULL, 0)), ==, 0);
}

// Each opening favours one colour, which helps each engine once.
static Pair play_pair(double elo, Rng *rng)
{
    double score = 1 / (1 + pow(10, -elo / 400));
    double bias = 0.3 * rng_unit(rng);
    return (Pair){2, 2 * (rng_unit(rng) < score + bias) + 2 * (rng_unit(rng) < score - bias)};
}

static void test_margin_holds_the_truth_95_times_in_100(void)
{
    Rng rng = rng_from_seed(1);
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Pair pairs[PAIRS];
        for (int i = 0; i < PAIRS; i++)
            pairs[i] = play_pair(80, &rng);
        Estimate estimate = elo_estimate(pairs, PAIRS);
        held += fabs(elo_difference(estimate) - 80) <= elo_margin(estimate);
    }
    g_assert_cmpfloat_with_epsilon((double)held / TRIALS, 0.95, 0.03);
}

static void test_sprt_errs_rarely(void)
{
    static Pair pairs[MOST_PAIRS];
    Rng rng = rng_from_seed(2);
    int wrong = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        bool better = trial % 2;
        double ratio = 0;
        for (size_t count = 0; fabs(ratio) < ELO_SPRT_BOUND && count < MOST_PAIRS;) {
            pairs[count++] = play_pair(better ? 50 : 0, &rng);
            ratio = elo_likelihood_ratio(elo_estimate(pairs, count), 0, 50);
        }
        wrong += (ratio > 0) != better;
    }
    g_assert_cmpfloat((double)wrong / TRIALS, <, 0.08);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/elo/known-values", test_known_values);
    g_test_add_func("/elo/margin", test_margin_holds_the_truth_95_times_in_100);
    g_test_add_func("/elo/sprt-errs-rarely", test_sprt_errs_rarely);
    return g_test_run();
}
