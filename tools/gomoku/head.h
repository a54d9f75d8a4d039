// The dense layers of the floating-point net. Lanes are in the mover's order throughout.
#pragma once

#include "gomoku/model.h"

typedef struct {
    float inputs[NET_INPUTS];
    float hidden[NET_HIDDEN];
    float second[NET_HIDDEN];
    float policy_weights[NET_LANES];
    float value; // a logit
} Head;

// The loss's slopes with respect to the fields of a Head.
typedef struct {
    float value;
    float policy_weights[NET_LANES];
    float inputs[NET_INPUTS];
} HeadSlopes;

// Fills the rest of `head` from its inputs.
void head_forward(const VariantModel *weights, Head *head);
// Finds the inputs' slopes from the other two, and adds the weights' to `gradient`.
void head_backward(const VariantModel *weights, const Head *head, HeadSlopes *slopes,
                   VariantModel *gradient);
