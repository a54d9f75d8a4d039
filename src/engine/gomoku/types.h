// The small types that the whole engine shares.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { BLACK, WHITE, EMPTY, WALL } Colour;
typedef enum { RULE_FREESTYLE, RULE_STANDARD, RULE_RENJU, RULE_CARO, RULE_COUNT } Rule;

enum {
    MIN_SIZE = 9,
    MAX_SIZE = 22,
    MAX_STONES = MAX_SIZE * MAX_SIZE,
    DIRECTIONS = 4,
    // A five through a point spans four points to one side, and the next decides if it counts.
    REACH = 5,
    // The board lies in a square grid, inside a wall REACH points thick.
    STRIDE = MAX_SIZE + 2 * REACH,
    GRID_CELLS = STRIDE * STRIDE,
    NO_CELL = 0,
};

// An index into the grid.
typedef uint16_t Cell;

static const int DIRECTION_STEP[DIRECTIONS] = {1, STRIDE, STRIDE + 1, STRIDE - 1};

static inline Cell cell_at(int x, int y)
{
    return (Cell)((y + REACH) * STRIDE + x + REACH);
}

static inline int cell_x(Cell cell)
{
    return cell % STRIDE - REACH;
}

static inline int cell_y(Cell cell)
{
    return cell / STRIDE - REACH;
}

static inline Colour other_colour(Colour colour)
{
    return (Colour)(colour ^ 1U);
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}
