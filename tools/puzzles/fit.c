#include "puzzles/fit.h"

#include <math.h>

enum { HALVINGS = 40, BANDS = 10 };

static double predict(Sample sample, double scale)
{
    return 1 / (1 + exp(-sample.score / scale));
}

// The likelihood has one peak, so its slope's sign is enough to close in on it.
double fit_scale(const GArray *samples)
{
    double low = 1;
    double high = 100000;
    for (int round = 0; round < HALVINGS; round++) {
        double scale = sqrt(low * high);
        double overconfidence = 0;
        for (guint i = 0; i < samples->len; i++) {
            Sample sample = g_array_index(samples, Sample, i);
            overconfidence += (predict(sample, scale) - sample.result) * sample.score;
        }
        *(overconfidence > 0 ? &low : &high) = scale;
    }
    return low;
}

void fit_print_calibration(const GArray *samples, double scale)
{
    struct {
        int count;
        double predicted, actual;
    } bands[BANDS] = {0};
    for (guint i = 0; i < samples->len; i++) {
        Sample sample = g_array_index(samples, Sample, i);
        int band = MIN((int)(predict(sample, scale) * BANDS), BANDS - 1);
        bands[band].count++;
        bands[band].predicted += predict(sample, scale);
        bands[band].actual += sample.result;
    }
    g_print("predicted  actual  positions\n");
    for (int band = 0; band < BANDS; band++) {
        int count = bands[band].count;
        if (count > 0)
            g_print("%8.1f%% %6.1f%% %10d\n", 100 * bands[band].predicted / count,
                    100 * bands[band].actual / count, count);
    }
}
