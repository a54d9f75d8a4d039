#pragma once

#include "xiangqi/samples.h"

typedef struct {
    int epochs;
    double rate;
    double decay;
    uint64_t seed;
} Schedule;

// Continues to train `net`, shuffling `samples` as it goes. Returns the last epoch's mean error.
double trainer_fit(Net *net, Samples *samples, const Schedule *schedule);
// The mean squared error of the expected result.
double trainer_error(const Net *net, const Samples *samples);
