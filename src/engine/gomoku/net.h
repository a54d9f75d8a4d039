// The net's weights. Each of an empty point's four lines is embedded, once as Black sees it and
// once as White does; the point's features are their clipped sum. A hidden layer is fed with the
// features of the whole board, and with how much they crowd together. It yields the weights that
// turn features into a policy and, through a second layer, the value.
#pragma once

#include <stdlib.h>

#include "engine/common/net_file.h"
#include "engine/gomoku/lines.h"

enum {
    NET_WIDTH = 32, // features for each colour
    NET_LANES = 2 * NET_WIDTH,
    // The total of each lane, then its crowding: the sum of its squared totals in every window of
    // two by two blocks. Threats that lie near each other are worth more than the same far apart.
    NET_INPUTS = 2 * NET_LANES,
    NET_BLOCK_SIDE = 3,
    NET_MAX_BLOCKS_ACROSS = (MAX_SIZE + NET_BLOCK_SIDE - 1) / NET_BLOCK_SIDE,
    NET_MAX_BLOCKS = NET_MAX_BLOCKS_ACROSS * NET_MAX_BLOCKS_ACROSS,
    NET_HIDDEN = 32, // units in each of the two layers
    // A line's embedding is the sum of four parts: its outline and its grade, for either player.
    NET_OUTLINES = RAY_CODES * (RAY_CODES + 1) / 2,
    // The policy also learns how far from the last two stones moves tend to be.
    NET_RECENT_STONES = 2,
    NET_MAX_OFFSET = 7,
    NET_OFFSETS = (NET_MAX_OFFSET + 1) * (NET_MAX_OFFSET + 2) / 2,
};

// Fixed point: the integers that stand for 1.
enum {
    NET_ONE_STORED = 2048, // embeddings in the file
    NET_ONE = 256,         // features, hidden units and policy logits
    NET_ONE_TOTAL = 1024,  // the hidden layer's inputs
    NET_ONE_WEIGHT = 1024,
    NET_FEATURE_CLIP = 3,
    NET_TOTAL_DIVISOR = 16,
    NET_CROWDING_DIVISOR = 512,
};

typedef enum { NET_OWN, NET_ENEMY } NetViewpoint;

// Lanes list the features of the side to move, then the opponent's.
typedef struct {
    int16_t grades[2][SHAPE_GRADES][NET_WIDTH]; // by NetViewpoint
    // Lets a feature ask for several lines at once. Never positive: a bare point has no feature.
    int16_t point_bias[NET_WIDTH];
    int16_t hidden[NET_INPUTS][NET_HIDDEN];
    int16_t hidden_bias[NET_HIDDEN];
    int16_t second[NET_HIDDEN][NET_HIDDEN];
    int16_t second_bias[NET_HIDDEN];
    int16_t policy[NET_HIDDEN][NET_LANES];
    int16_t policy_bias[NET_LANES];
    int16_t value[2][NET_HIDDEN]; // by layer
    int16_t value_bias;
    int16_t offsets[NET_RECENT_STONES][NET_OFFSETS];
} VariantWeights;

// As stored in a file.
typedef struct {
    int16_t outlines[2][NET_OUTLINES][NET_WIDTH]; // by NetViewpoint
    VariantWeights variants[VARIANT_COUNT];
} NetWeights;

// Black's features, then White's.
typedef struct {
    int16_t lanes[NET_LANES];
} Features;

enum { NET_OFFSET_SPAN = 2 * STRIDE };

// The layers for one side to move, laid out for the kernels: weights come in pairs of inputs.
typedef struct {
    int16_t hidden[NET_INPUTS / 2][NET_HIDDEN][2];
    int16_t second[NET_HIDDEN / 2][NET_HIDDEN][2];
    int16_t policy[NET_HIDDEN / 2][NET_LANES][2];
    int32_t hidden_bias[NET_HIDDEN];
    int32_t second_bias[NET_HIDDEN];
    int32_t policy_bias[NET_LANES];
    int16_t value[2][NET_HIDDEN];
    int32_t value_bias;
    // Indexed by the difference of two net_offset_code values, plus that of the table's centre.
    int16_t offsets[NET_RECENT_STONES][NET_OFFSET_SPAN * NET_OFFSET_SPAN];
} NetHead;

// The weights prepared for one rule.
typedef struct {
    Features *embeddings; // by pattern
    Features bare;        // of a point that sees no stone
    NetHead heads[2];
    void *block;
} Net;

extern const NetFormat NET_FORMAT;

// The weights compiled into the program, or NULL with the cause if they are damaged.
const NetWeights *net_built_in(Error *error);

Net *net_new(const NetWeights *weights, const LineTable *table);
void net_free(Net *net);

// Which stones of `colour` lie on a line, and how much room it has there.
int net_outline(const LineTable *table, Line line, Colour colour);

static inline int net_blocks_across(int size)
{
    return (size + NET_BLOCK_SIDE - 1) / NET_BLOCK_SIDE;
}

static inline int net_block(Cell cell, int across)
{
    return cell_y(cell) / NET_BLOCK_SIDE * across + cell_x(cell) / NET_BLOCK_SIDE;
}

static inline int net_offset_index(int dx, int dy)
{
    return unordered_pair_index(min_int(abs(dx), NET_MAX_OFFSET), min_int(abs(dy), NET_MAX_OFFSET));
}

static inline int net_offset_code(Cell cell)
{
    return cell + cell / STRIDE * (NET_OFFSET_SPAN - STRIDE);
}

enum { NET_OFFSET_CENTRE = STRIDE * NET_OFFSET_SPAN + STRIDE };
