// The surroundings of an empty point along one line, as a small number that tables can look up.
#pragma once

#include "engine/gomoku/shape.h"

// Both colours' rays to one side of a point. Views 0 to REACH hold that many empty points and no
// stone, so view 0, which no stone can change, also serves for walls and occupied points.
typedef uint8_t View;

typedef struct {
    View behind;
    View ahead;
} Line;

enum {
    VIEW_COUNT = 172,
    // A line and its mirror image are one pattern.
    PATTERN_COUNT = VIEW_COUNT * (VIEW_COUNT + 1) / 2,
    // Stands for every line without a stone.
    PATTERN_BARE = 0,
};

// What the board needs on every move.
typedef struct {
    uint16_t pattern;
    uint8_t forcing[2]; // each colour's ShapeKind, or SHAPE_DEAD below an open three
} LineInfo;

typedef struct {
    Rule rule;
    View after_stone[2][REACH][VIEW_COUNT];
    Ray rays[VIEW_COUNT][2];
    LineInfo info[VIEW_COUNT][VIEW_COUNT];
    ShapeTable shapes[2];
} LineTable;

// Release with free().
LineTable *line_table_new(Rule rule);

static inline LineInfo line_info(const LineTable *table, Line line)
{
    return table->info[line.behind][line.ahead];
}

static inline const Shape *line_shape(const LineTable *table, Line line, Colour colour)
{
    return &table->shapes[colour]
                .shapes[table->rays[line.behind][colour]][table->rays[line.ahead][colour]];
}

// Numbers the pairs of values below some n from 0 to n (n + 1) / 2 - 1, whichever comes first.
static inline int unordered_pair_index(int a, int b)
{
    int high = max_int(a, b);
    return high * (high + 1) / 2 + min_int(a, b);
}
