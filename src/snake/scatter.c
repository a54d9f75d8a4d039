#include "snake/scatter.h"

#include <stdlib.h>

enum { FAIR_DISTANCE = 4 };

typedef bool (*Suits)(const SnakeField *field, int cell);

static int scatter(SnakeField *field, Rng *rng, SnakeTile tile, Suits suits)
{
    uint16_t cells[SNAKE_MAX_CELLS];
    uint32_t count = 0;
    for (int cell = 0; cell < snake_field_area(field); cell++) {
        if (field->tiles[cell] == TILE_EMPTY && (!suits || suits(field, cell)))
            cells[count++] = (uint16_t)cell;
    }
    if (count == 0)
        return SNAKE_NO_CELL;
    int cell = cells[rng_below(rng, count)];
    field->tiles[cell] = tile;
    return cell;
}

// How many of the eight cells around hold an obstacle, or -1 where none may be put.
static int obstacles_around(const SnakeField *field, int cell)
{
    int x = cell % field->width;
    int y = cell / field->width;
    int head = snake_segment(&field->snakes[0], 0).cell;
    if (x == 0 || y == 0 || x == field->width - 1 || y == field->height - 1 ||
        abs(x - head % field->width) + abs(y - head / field->width) <= FAIR_DISTANCE)
        return -1;
    int count = 0;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            SnakeTile tile = field->tiles[cell + dy * field->width + dx];
            if (tile != TILE_WALL && tile != TILE_POISON)
                continue;
            if (dx != 0 && dy != 0)
                return -1; // Touching by a corner could close a ring.
            count++;
        }
    }
    return count;
}

static bool stands_alone(const SnakeField *field, int cell)
{
    return obstacles_around(field, cell) == 0;
}

static bool extends_wall(const SnakeField *field, int cell)
{
    return obstacles_around(field, cell) == 1;
}

int scatter_food(SnakeField *field, Rng *rng)
{
    return scatter(field, rng, TILE_FOOD, NULL);
}

int scatter_poison(SnakeField *field, Rng *rng)
{
    return scatter(field, rng, TILE_POISON, stands_alone);
}

int scatter_wall(SnakeField *field, Rng *rng)
{
    int cell = rng_below(rng, 5) ? scatter(field, rng, TILE_WALL, extends_wall) : SNAKE_NO_CELL;
    return cell != SNAKE_NO_CELL ? cell : scatter(field, rng, TILE_WALL, stands_alone);
}

// One in each quarter of the field, twins diagonally apart, and none by an edge or another.
void scatter_portals(SnakeField *field, Rng *rng)
{
    static const int quarters[SNAKE_PORTAL_COUNT][2] = {{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    int half_width = field->width / 2;
    int half_height = field->height / 2;
    for (int i = 0; i < SNAKE_PORTAL_COUNT; i++) {
        int x = quarters[i][0] * half_width + 2 + (int)rng_below(rng, half_width - 4);
        int y = quarters[i][1] * half_height + 2 + (int)rng_below(rng, half_height - 4);
        field->portals[i] = y * field->width + x;
        field->tiles[field->portals[i]] = TILE_PORTAL;
    }
}
