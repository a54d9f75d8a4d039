#include "workshop/adam.h"

#include <math.h>
#include <stdlib.h>

#include "base/mem.h"

static const float MEAN_MEMORY = 0.9F;
static const float VARIANCE_MEMORY = 0.999F;
static const float EPSILON = 1e-7F;
// Keeps the averages of unused weights from decaying into denormals, which are slow.
static const float FLOOR = 1e-20F;

Adam adam_new(size_t count)
{
    return (Adam){count, 0, mem_alloc(count, sizeof(float)), mem_alloc(count, sizeof(float))};
}

void adam_free(Adam *adam)
{
    free(adam->mean);
    free(adam->variance);
    *adam = (Adam){0};
}

void adam_step(Adam *adam, float *restrict weights, float *restrict gradient, int samples,
               float rate, float decay)
{
    adam->steps++;
    float step = rate / (1 - powf(MEAN_MEMORY, (float)adam->steps));
    float variance_scale = 1 / (1 - powf(VARIANCE_MEMORY, (float)adam->steps));
    float per_sample = 1 / (float)samples;
    float kept = 1 - rate * decay;
    float *restrict means = adam->mean;
    float *restrict variances = adam->variance;
    for (size_t i = 0, count = adam->count; i < count; i++) {
        float slope = gradient[i] * per_sample;
        means[i] = MEAN_MEMORY * means[i] + (1 - MEAN_MEMORY) * slope + FLOOR;
        variances[i] =
            VARIANCE_MEMORY * variances[i] + (1 - VARIANCE_MEMORY) * slope * slope + FLOOR;
        weights[i] =
            weights[i] * kept - step * means[i] / (sqrtf(variances[i] * variance_scale) + EPSILON);
        gradient[i] = 0;
    }
}

float adam_rate(float peak, double progress)
{
    const double warm_up = 0.02;
    const double last = 0.02;
    double descent = last + (1 - last) * (1 + cos(acos(-1) * progress)) / 2;
    return (float)(peak * descent * fmin(1, (progress + warm_up / 10) / warm_up));
}
