// Fits a net's value and policy to self-play games.
#pragma once

#include "engine/gomoku/net.h"

typedef struct {
    const NetWeights *start; // or NULL, for random weights
    double epochs;
    double rate;
    double decay;
    // A position's target blends its score with later ones, each ply counting this much less.
    double lambda;
    double value_weight;
    int64_t seed;
} TrainingPlan;

TrainingPlan training_default_plan(void);
// Prints its progress, with the losses on games that it holds back.
bool training_run(const TrainingPlan *plan, char **folders, int folder_count, NetWeights *trained,
                  Error *error);
