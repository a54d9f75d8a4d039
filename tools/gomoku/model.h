// The net in floating point. Each variant's weights are a shared part plus a small one of its own,
// so that every rule learns from the games of all.
#pragma once

#include "base/rng.h"
#include "engine/gomoku/net.h"

// The same fields, in the same order, as VariantWeights.
typedef struct {
    float grades[2][SHAPE_GRADES][NET_WIDTH];
    float point_bias[NET_WIDTH];
    float hidden[NET_INPUTS][NET_HIDDEN];
    float hidden_bias[NET_HIDDEN];
    float second[NET_HIDDEN][NET_HIDDEN];
    float second_bias[NET_HIDDEN];
    float policy[NET_HIDDEN][NET_LANES];
    float policy_bias[NET_LANES];
    float value[2][NET_HIDDEN];
    float value_bias;
    float offsets[NET_RECENT_STONES][NET_OFFSETS];
} VariantModel;

// Nothing but floats, so that each part can be treated as an array.
typedef struct {
    float outlines[2][NET_OUTLINES][NET_WIDTH];
    VariantModel shared;
    VariantModel own[VARIANT_COUNT];
} Model;

enum {
    OUTLINE_FLOATS = 2 * NET_OUTLINES * NET_WIDTH,
    VARIANT_FLOATS = sizeof(VariantModel) / sizeof(float),
};

// Features and hidden units that reach no output get random weights, so that they can learn.
void model_revive(Model *model, Rng *rng);
void model_from_net(Model *model, const NetWeights *net);
void model_to_net(const Model *model, NetWeights *net);

void model_combine(const Model *model, Variant variant, VariantModel *combined);
// Adds a gradient of the combined weights to both of their parts.
void model_add_gradient(Model *gradient, Variant variant, const VariantModel *combined);
