// The strength of one engine against another, from pairs of games that share an opening.
#pragma once

#include <glib.h>

typedef struct {
    int games;  // 0 to 2: a game may be unfinished or forfeited.
    int halves; // The first engine's points, doubled.
} Pair;

typedef struct {
    int games;
    double score;    // From 0 to 1.
    double variance; // Of `score`.
} Estimate;

// The two games of a pair are not independent, so the variance is taken between pairs.
Estimate elo_estimate(const Pair *pairs, size_t count);
// A clean sweep counts as if a draw had followed, which keeps both finite.
double elo_difference(Estimate estimate);
// Half the width of the 95% interval.
double elo_margin(Estimate estimate);

// The log-likelihood ratio of "the difference is `high`" to "it is `low`".
double elo_likelihood_ratio(Estimate estimate, double low, double high);
// Beyond this either way, the test has decided, with 5% errors of each kind.
#define ELO_SPRT_BOUND 2.944
