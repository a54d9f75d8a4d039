// The Adam optimiser with decoupled weight decay, for a model that is one array of floats.
#pragma once

#include <stddef.h>

typedef struct {
    size_t count;
    int steps;
    float *mean;
    float *variance;
} Adam;

Adam adam_new(size_t count);
void adam_free(Adam *adam);

// `gradient` is a sum over `samples` samples, and is zeroed for the next batch. Each weight also
// shrinks by `rate` times `decay` of itself.
void adam_step(Adam *adam, float *weights, float *gradient, int samples, float rate, float decay);

// The learning rate at `progress` from 0 to 1: a short warm-up to `peak`, then a cosine descent.
float adam_rate(float peak, double progress);
