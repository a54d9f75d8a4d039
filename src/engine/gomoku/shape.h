// What a stone on an empty point would make along one line. Everything is derived from the
// definition of a five, so each rule gets its own fours and threes.
#pragma once

#include "engine/gomoku/types.h"

// How fives count for one colour under one rule.
typedef enum {
    VARIANT_FREESTYLE,
    VARIANT_STANDARD,
    VARIANT_RENJU_BLACK,
    VARIANT_RENJU_WHITE,
    VARIANT_CARO,
    VARIANT_COUNT,
} Variant;

// One more stone lifts a kind below SHAPE_FOUR two places up this list.
typedef enum {
    SHAPE_DEAD,
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPE_FOUL, // Renju: an overline, or two fours on the one line
    SHAPE_KINDS,
} ShapeKind;

// What one colour sees to one side of a point: up to REACH points that are empty or its own.
// Bit k of the code is an own stone at distance k + 1, and a leading 1 marks the length.
typedef uint8_t Ray;

enum {
    RAY_CODES = 2 << REACH,
    RAY_ENDS_AT_ENEMY = RAY_CODES,
    RAY_COUNT = RAY_CODES + (1 << REACH),
    SHAPE_MAX_WAYS = 3,
    SHAPE_GRADES = SHAPE_KINDS * (SHAPE_MAX_WAYS + 1),
};

// In the masks, bits 0 to 4 are the points behind, nearest first, and bits 5 to 9 those ahead.
typedef struct {
    uint8_t kind;      // ShapeKind
    uint8_t grade;     // the kind, refined by the number of upgrades
    uint16_t upgrades; // where one more stone makes the best next kind
    uint16_t defences; // where an enemy stone lowers a four or five
} Shape;

typedef struct {
    Shape shapes[RAY_COUNT][RAY_COUNT];
} ShapeTable;

Variant variant_of(Rule rule, Colour colour);
void shape_table_build(ShapeTable *table, Variant variant);

// The ray after a stone lands on its point `index`, which counts from 0.
Ray ray_with_stone(Ray ray, int index, bool own);

static inline int ray_length(Ray ray)
{
    return 31 - __builtin_clz(ray % RAY_CODES);
}

static inline unsigned ray_stones(Ray ray)
{
    return ray & ((1U << ray_length(ray)) - 1);
}

// The point that a bit of a shape's mask stands for.
static inline Cell shape_mask_cell(Cell centre, int direction, int bit)
{
    int distance = bit < REACH ? -(bit + 1) : bit - REACH + 1;
    return (Cell)(centre + distance * DIRECTION_STEP[direction]);
}
