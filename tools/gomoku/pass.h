// The forward and backward pass of the floating-point net, over positions of one rule at a time.
#pragma once

#include "engine/gomoku/board.h"
#include "gomoku/model.h"

typedef struct Pass Pass;

// What one position teaches. Either half may be absent.
typedef struct {
    float win_chance;
    float value_weight; // 0 for no value target
    Cell best;          // NO_CELL for no policy target
    const Cell *moves;
    int move_count;
} Lesson;

typedef struct {
    float value;       // the net's logit
    float value_loss;  // cross-entropy, less that of the target itself
    float policy_loss; // cross-entropy
    bool found_best;
} Outcome;

Pass *pass_new(void);
void pass_free(Pass *pass);

// The model must stay unchanged until pass_end. With a NULL `gradient`, the pass only measures.
void pass_begin(Pass *pass, const Model *model, const LineTable *table, Model *gradient);
Outcome pass_learn(Pass *pass, const Board *board, const Lesson *lesson);
// Adds the gradient of all losses since pass_begin.
void pass_end(Pass *pass);
