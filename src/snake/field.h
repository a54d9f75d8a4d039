// What a player sees of a game of Snake. Computer players get this and nothing more.
#pragma once

#include <stdint.h>

#include "snake/setup.h"

enum {
    SNAKE_MAX_CELLS = SNAKE_MAX_SIDE * SNAKE_MAX_SIDE,
    SNAKE_MAX_SNAKES = 1 + SNAKE_MAX_RIVALS,
    SNAKE_PORTAL_COUNT = 4, // 0 leads to 1 and back, 2 to 3.
    SNAKE_NO_CELL = -1,
};

// Clockwise.
typedef enum { SNAKE_UP, SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT, SNAKE_DIRECTIONS } SnakeDirection;

typedef enum { TILE_EMPTY, TILE_FOOD, TILE_POISON, TILE_WALL, TILE_PORTAL, TILE_BODY } SnakeTile;

typedef struct {
    uint16_t cell;   // y * width + x, with y downward.
    uint8_t entered; // The SnakeDirection in which the head came into it.
} SnakeSegment;

typedef struct {
    SnakeSegment ring[SNAKE_MAX_CELLS];
    int head; // Index into `ring`.
    int length;
    int eaten;
    bool alive;
    // In the last step.
    bool head_moved;
    bool tail_moved;
} Snake;

typedef struct {
    int width;
    int height;
    bool wraps;
    uint8_t tiles[SNAKE_MAX_CELLS]; // SnakeTile
    int portals[SNAKE_PORTAL_COUNT];
    Snake snakes[SNAKE_MAX_SNAKES];
    int snake_count;
} SnakeField;

// 0 is the head. `length` is the cell that the tail left, if it moved.
static inline SnakeSegment snake_segment(const Snake *snake, int index)
{
    return snake->ring[(unsigned)(snake->head - index) % SNAKE_MAX_CELLS];
}

static inline SnakeDirection snake_heading(const Snake *snake)
{
    return (SnakeDirection)snake_segment(snake, 0).entered;
}

static inline SnakeDirection snake_opposite(SnakeDirection direction)
{
    return (SnakeDirection)((direction + 2) % SNAKE_DIRECTIONS);
}

static inline int snake_dx(SnakeDirection direction)
{
    return (direction == SNAKE_RIGHT) - (direction == SNAKE_LEFT);
}

static inline int snake_dy(SnakeDirection direction)
{
    return (direction == SNAKE_DOWN) - (direction == SNAKE_UP);
}

static inline int snake_field_area(const SnakeField *field)
{
    return field->width * field->height;
}

// Where a step leads, round an open edge or through a portal. SNAKE_NO_CELL if off the field.
int snake_field_step(const SnakeField *field, int cell, SnakeDirection direction);
// The first cell with this tile, or SNAKE_NO_CELL.
int snake_field_find(const SnakeField *field, SnakeTile tile);
int snake_field_count(const SnakeField *field, SnakeTile tile);

void snake_push_head(SnakeField *field, Snake *snake, int cell, SnakeDirection direction);
void snake_pop_tail(SnakeField *field, Snake *snake);
