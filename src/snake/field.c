#include "snake/field.h"

#include <string.h>

static int neighbour(const SnakeField *field, int cell, SnakeDirection direction)
{
    int x = cell % field->width + snake_dx(direction);
    int y = cell / field->width + snake_dy(direction);
    if (x >= 0 && x < field->width && y >= 0 && y < field->height)
        return y * field->width + x;
    if (!field->wraps)
        return SNAKE_NO_CELL;
    return (y + field->height) % field->height * field->width + (x + field->width) % field->width;
}

int snake_field_step(const SnakeField *field, int cell, SnakeDirection direction)
{
    int next = neighbour(field, cell, direction);
    if (next == SNAKE_NO_CELL || field->tiles[next] != TILE_PORTAL)
        return next;
    unsigned portal = 0;
    while (field->portals[portal] != next)
        portal++;
    return neighbour(field, field->portals[portal ^ 1U], direction);
}

int snake_field_find(const SnakeField *field, SnakeTile tile)
{
    const uint8_t *found = memchr(field->tiles, (int)tile, snake_field_area(field));
    return found ? (int)(found - field->tiles) : SNAKE_NO_CELL;
}

int snake_field_count(const SnakeField *field, SnakeTile tile)
{
    int count = 0;
    for (int cell = 0; cell < snake_field_area(field); cell++)
        count += field->tiles[cell] == tile;
    return count;
}

void snake_push_head(SnakeField *field, Snake *snake, int cell, SnakeDirection direction)
{
    snake->head = (snake->head + 1) % SNAKE_MAX_CELLS;
    snake->ring[snake->head] = (SnakeSegment){(uint16_t)cell, (uint8_t)direction};
    snake->length++;
    field->tiles[cell] = TILE_BODY;
}

void snake_pop_tail(SnakeField *field, Snake *snake)
{
    field->tiles[snake_segment(snake, --snake->length).cell] = TILE_EMPTY;
}
