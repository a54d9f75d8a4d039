// Fits the curve from an engine's score to the expected result.
#pragma once

#include <glib.h>

typedef struct {
    double score;
    double result; // 0, a half or 1.
} Sample;

// The `scale` for which 1 / (1 + exp(-score / scale)) makes the samples likeliest.
double fit_scale(const GArray *samples);
// Prints predicted against actual results, by tenths of the prediction.
void fit_print_calibration(const GArray *samples, double scale);
