// The evaluation net: one hidden layer, seen once from each side, beside a linear term.
//
//   hidden[side] = bias + rows of the pieces' slots + rows of the activity features
//   score = linear terms + output[phase] · clamp(hidden[mover], hidden[waiter])²
//
// Slots change by at most three rows a move and are kept in an Accumulator. Activity is found
// afresh for each evaluation, so it feeds only the first lanes.
#pragma once

#include "engine/common/net_file.h"
#include "engine/xiangqi/activity.h"

enum {
    NET_WIDTH = 128,
    NET_ACTIVITY_WIDTH = 32,
    NET_PHASES = 4,
    NET_HIDDEN_ONE = 255, // 1.0 in the hidden layer
    NET_OUTPUT_ONE = 64,  // one logit in the output weights
    NET_OUTPUT_LIMIT = 127,
    NET_LINEAR_ONE = 4, // one point of score in the linear terms
};

typedef enum { OWN, OPPOSING } Relation;

typedef struct {
    // Slots are as Red sees them; Black looks up the flipped slot.
    int16_t placement[SLOTS][NET_WIDTH];
    int16_t activity[ACTIVITY_FEATURES][2][NET_ACTIVITY_WIDTH]; // by Relation to the viewer
    int16_t bias[NET_WIDTH];
    int16_t output[NET_PHASES][2][NET_WIDTH];     // by Relation to the mover
    int16_t placement_value[SLOTS];               // for Red
    int16_t activity_value[2][ACTIVITY_FEATURES]; // by Relation to the mover, for the mover
    int16_t tempo[NET_PHASES];
} Net;

typedef struct {
    int16_t hidden[2][NET_WIDTH]; // by colour
    int32_t value;                // for Red
} Accumulator;

// The slots that a move empties and fills. `captured` may be NO_SLOT.
typedef struct {
    uint16_t from, to, captured;
} SlotChange;

typedef struct {
    void (*update)(const Net *net, const Accumulator *before, SlotChange change,
                   Accumulator *after);
    // The score for the side to move.
    int (*score)(const Net *net, const Accumulator *accumulator, const Board *board);
} NetKernels;

extern const NetFormat NET_FORMAT;
// Both give identical results. The second exists only where CPU_X86.
extern const NetKernels NET_PORTABLE, NET_AVX2;

const NetKernels *net_best_kernels(void);
void net_accumulate(const Net *net, const Board *board, Accumulator *accumulator);
// The net inside the program, or NULL with the cause.
const Net *net_embedded(Error *error);

static inline int net_phase(const Board *board)
{
    static const uint8_t BY_BIG_PIECES[13] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3};
    return BY_BIG_PIECES[board_big_count(board, RED) + board_big_count(board, BLACK)];
}

// For the kernels.
static inline int32_t net_value_after(const Net *net, int32_t value, SlotChange change)
{
    value += net->placement_value[change.to] - net->placement_value[change.from];
    return change.captured == NO_SLOT ? value : value - net->placement_value[change.captured];
}

// For the kernels: joins the hidden layer's output and the mover's activity values.
static inline int net_finish(const Net *net, const Accumulator *accumulator, const Board *board,
                             int32_t output, int32_t activity_value)
{
    int32_t linear = board->turn == RED ? accumulator->value : -accumulator->value;
    linear += activity_value + net->tempo[net_phase(board)];
    return linear / NET_LINEAR_ONE +
           output / (NET_HIDDEN_ONE * NET_HIDDEN_ONE * NET_OUTPUT_ONE / SCORE_PER_LOGIT);
}
