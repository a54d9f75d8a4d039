// The surroundings of an empty point along one line, as a small number that tables can look up.
#pragma once

#include "engine/gomoku/threat.h"

// Both colours' rays to one side of a point. Views 0 to REACH hold that many empty points and no
// stone, so view 0, which no stone can change, also serves for walls and occupied points.
typedef uint8_t View;

// The view behind in the low byte, and the view ahead in the high one.
typedef uint16_t Line;

enum {
    VIEW_COUNT = 172,
    VIEW_BITS = 8,
    LINE_COUNT = VIEW_COUNT << VIEW_BITS,
    // A line and its mirror image are one pattern.
    PATTERN_COUNT = VIEW_COUNT * (VIEW_COUNT + 1) / 2,
    // Stands for every line without a stone.
    PATTERN_BARE = 0,
};

enum { FORCING_BITS = 4 };

typedef struct {
    Rule rule;
    View after_stone[2][REACH][VIEW_COUNT];
    Ray rays[VIEW_COUNT][2];
    uint16_t patterns[LINE_COUNT];
    // Black's ShapeKind, then White's, with SHAPE_DEAD for anything below an open three.
    uint8_t forcing[LINE_COUNT];
    uint8_t threats[2][TALLY_COUNT]; // Threat
    ShapeTable shapes[2];
} LineTable;

// Release with free().
LineTable *line_table_new(Rule rule);

static inline Line line_of_views(unsigned behind, unsigned ahead)
{
    return (Line)(behind | ahead << VIEW_BITS);
}

static inline View line_behind(Line line)
{
    return (View)line;
}

static inline View line_ahead(Line line)
{
    return (View)(line >> VIEW_BITS);
}

static inline const Shape *line_shape(const LineTable *table, Line line, Colour colour)
{
    Ray behind = table->rays[line_behind(line)][colour];
    return &table->shapes[colour].shapes[behind][table->rays[line_ahead(line)][colour]];
}

// Numbers the pairs of values below some n from 0 to n (n + 1) / 2 - 1, whichever comes first.
static inline int unordered_pair_index(int a, int b)
{
    int high = max_int(a, b);
    return high * (high + 1) / 2 + min_int(a, b);
}
