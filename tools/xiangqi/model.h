// The net in floating point, with its forward and backward pass. Outputs are logits.
#pragma once

#include "base/rng.h"
#include "xiangqi/samples.h"

// Nothing but floats, so that it can also be treated as an array. The fields follow Net.
typedef struct {
    float placement[SLOTS][NET_WIDTH];
    float activity[ACTIVITY_FEATURES][2][NET_ACTIVITY_WIDTH];
    float bias[NET_WIDTH];
    float output[NET_PHASES][2][NET_WIDTH];
    float placement_value[SLOTS]; // counts for the viewer, and against the other side
    float activity_value[2][ACTIVITY_FEATURES];
    float tempo[NET_PHASES];
} Model;

enum { MODEL_WEIGHTS = sizeof(Model) / sizeof(float) };

// With `rng`, hidden units that do not reach the output get random weights, so that they can learn.
void model_from_net(Model *model, const Net *net, Rng *rng);
void model_to_net(const Model *model, Net *net);

float model_predict(const Model *model, const Sample *sample);
// Returns the squared error of the expected result, and adds its gradient to `gradient`.
float model_learn(const Model *model, const Sample *sample, bool mirrored, Model *gradient);
