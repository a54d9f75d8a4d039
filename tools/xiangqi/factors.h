// Weights shared by related inputs, such as all of a horse's points on one rank. They exist only in
// training, where they let a rare input learn from its common relatives.
#pragma once

#include "xiangqi/model.h"

// For each piece: anywhere, on each rank, on each file.
enum { GROUPS_PER_PIECE = 1 + RANKS + FILES, GROUPS = PIECES * GROUPS_PER_PIECE };

// Nothing but floats.
typedef struct {
    Model own;
    float placement[GROUPS][NET_WIDTH];
    float placement_value[GROUPS];
    float output[2][NET_WIDTH]; // for all phases
} Factors;

enum { FACTOR_WEIGHTS = sizeof(Factors) / sizeof(float) };

void factors_to_model(const Factors *factors, Model *model);
// Fills in the shared weights' gradient from `gradient->own`.
void factors_share_gradient(Factors *gradient);
