// The net's weights. Each of an empty point's four lines is embedded, once as Black sees it and
// once as White does; the point's features are their clipped sum. The features of all points, added
// up, feed one hidden layer, which yields the value and the weights that turn features into a
// policy.
#pragma once

#include <stdlib.h>

#include "engine/common/net_file.h"
#include "engine/gomoku/lines.h"

enum {
    NET_WIDTH = 32, // features for each colour
    NET_LANES = 2 * NET_WIDTH,
    NET_HIDDEN = 32,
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
    // The hidden layer's input is the sum of the features divided by this.
    NET_TOTAL_DIVISOR = 16,
};

typedef enum { NET_OWN, NET_ENEMY } NetViewpoint;

// Lanes list the features of the side to move, then the opponent's.
typedef struct {
    int16_t grades[2][SHAPE_GRADES][NET_WIDTH]; // by NetViewpoint
    int16_t hidden[NET_LANES][NET_HIDDEN];
    int16_t hidden_bias[NET_HIDDEN];
    int16_t policy[NET_HIDDEN][NET_LANES];
    int16_t policy_bias[NET_LANES];
    int16_t value[NET_HIDDEN];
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
    int16_t hidden[NET_LANES / 2][NET_HIDDEN][2];
    int16_t policy[NET_HIDDEN / 2][NET_LANES][2];
    int32_t hidden_bias[NET_HIDDEN];
    int32_t policy_bias[NET_LANES];
    int16_t value[NET_HIDDEN];
    int32_t value_bias;
    // Indexed by the difference of two net_offset_code values, plus that of the table's centre.
    int16_t offsets[NET_RECENT_STONES][NET_OFFSET_SPAN * NET_OFFSET_SPAN];
} NetHead;

// The weights prepared for one rule.
typedef struct {
    Features *embeddings; // by pattern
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

static inline int net_offset_index(int dx, int dy)
{
    return unordered_pair_index(min_int(abs(dx), NET_MAX_OFFSET), min_int(abs(dy), NET_MAX_OFFSET));
}

static inline int net_offset_code(Cell cell)
{
    return cell + cell / STRIDE * (NET_OFFSET_SPAN - STRIDE);
}

enum { NET_OFFSET_CENTRE = STRIDE * NET_OFFSET_SPAN + STRIDE };
