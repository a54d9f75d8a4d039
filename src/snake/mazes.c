#include "snake/mazes.h"

// Walls are drawn on a plan of this many cells a side, which is the smallest field.
enum { PLAN = SNAKE_MIN_FANCY_SIDE, MAX_WALLS = 6 };

typedef enum { HALF_TURN, QUARTER_TURNS, MIRRORS } Symmetry;

typedef struct {
    int x0, y0, x1, y1;
} Wall;

static const struct {
    const char *name;
    Symmetry symmetry;
    Wall walls[MAX_WALLS];
} mazes[SNAKE_MAZES] = {
    {TRANSLATABLE("Chopsticks"), HALF_TURN, {{3, 5, 12, 5}}},
    {TRANSLATABLE("Four tables"), MIRRORS, {{3, 3, 5, 5}}},
    {TRANSLATABLE("Crossroads"), QUARTER_TURNS, {{7, 2, 8, 5}}},
    {TRANSLATABLE("Courtyard"), MIRRORS, {{3, 3, 6, 3}, {3, 3, 3, 6}}},
    {TRANSLATABLE("Windmill"), QUARTER_TURNS, {{5, 2, 5, 7}}},
    {TRANSLATABLE("Colonnade"), MIRRORS, {{3, 3, 3, 3}, {6, 3, 6, 3}, {3, 6, 3, 6}, {6, 6, 6, 6}}},
    {TRANSLATABLE("Bamboo grove"), HALF_TURN, {{3, 2, 3, 8}, {6, 7, 6, 13}, {3, 11, 3, 13}}},
    {TRANSLATABLE("Moon gate"),
     MIRRORS,
     {{5, 2, 6, 2}, {4, 2, 4, 3}, {2, 4, 4, 4}, {2, 5, 2, 6}, {7, 7, 7, 7}}},
    {TRANSLATABLE("Zigzag bridge"), HALF_TURN, {{2, 3, 7, 3}, {7, 3, 7, 6}, {7, 6, 13, 6}}},
    {TRANSLATABLE("Four rooms"), QUARTER_TURNS, {{7, 0, 8, 1}, {7, 4, 8, 7}}},
    {TRANSLATABLE("Rice terraces"), HALF_TURN, {{2, 3, 15, 3}, {2, 6, 6, 6}, {9, 6, 13, 6}}},
    {TRANSLATABLE("Window lattice"),
     MIRRORS,
     {{2, 2, 5, 2}, {2, 2, 2, 5}, {5, 5, 7, 5}, {5, 5, 5, 6}}},
    {TRANSLATABLE("Cloud scroll"),
     HALF_TURN,
     {{2, 2, 13, 2}, {2, 2, 2, 10}, {2, 10, 7, 10}, {5, 5, 5, 7}}},
    {TRANSLATABLE("Inner palace"),
     QUARTER_TURNS,
     {{2, 2, 9, 2}, {2, 2, 2, 3}, {5, 5, 6, 5}, {5, 5, 5, 6}}},
};

const char *snake_maze_name(int maze)
{
    return mazes[maze].name;
}

// Keeps the two halves of the field alike, whatever the rounding.
static int stretch(int at, int side)
{
    int from_edge = at < PLAN / 2 ? at : PLAN - 1 - at;
    int stretched = from_edge == PLAN / 2 - 1 ? (side - 1) / 2 : from_edge * side / PLAN;
    return at < PLAN / 2 ? stretched : side - 1 - stretched;
}

static void build_wall(SnakeField *field, Wall wall)
{
    for (int y = stretch(wall.y0, field->height); y <= stretch(wall.y1, field->height); y++) {
        for (int x = stretch(wall.x0, field->width); x <= stretch(wall.x1, field->width); x++)
            field->tiles[y * field->width + x] = TILE_WALL;
    }
}

static Wall turned(Wall wall)
{
    return (Wall){PLAN - 1 - wall.y1, wall.x0, PLAN - 1 - wall.y0, wall.x1};
}

static Wall mirrored(Wall wall)
{
    return (Wall){PLAN - 1 - wall.x1, wall.y0, PLAN - 1 - wall.x0, wall.y1};
}

void snake_maze_build(SnakeField *field, int maze)
{
    Symmetry symmetry = mazes[maze].symmetry;
    for (int i = 0; i < MAX_WALLS && mazes[maze].walls[i].x1 > 0; i++) {
        Wall wall = mazes[maze].walls[i];
        for (int half = 0; half < 2; half++, wall = turned(turned(wall))) {
            build_wall(field, wall);
            if (symmetry != HALF_TURN)
                build_wall(field, symmetry == MIRRORS ? mirrored(wall) : turned(wall));
        }
    }
}
