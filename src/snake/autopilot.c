#include "snake/autopilot.h"

#include "snake/circuit.h"
#include "snake/weaver.h"

static bool is_open(const SnakeField *field)
{
    return field->snake_count == 1 && snake_field_find(field, TILE_WALL) == SNAKE_NO_CELL &&
           snake_field_find(field, TILE_POISON) == SNAKE_NO_CELL &&
           snake_field_find(field, TILE_PORTAL) == SNAKE_NO_CELL &&
           snake_field_find(field, TILE_FOOD) != SNAKE_NO_CELL;
}

static void plan(Autopilot *pilot, const SnakeField *field)
{
    bool even = field->width % 2 == 0 && field->height % 2 == 0;
    pilot->next = 0;
    pilot->firm = is_open(field) && (even ? weaver_plan(field, &pilot->rng, &pilot->path)
                                          : circuit_plan(field, &pilot->path));
    if (!pilot->firm)
        forager_plan(field, 0, &pilot->path);
}

SnakeDirection autopilot_steer(Autopilot *pilot, const SnakeField *field)
{
    const Snake *snake = &field->snakes[0];
    int head = snake_segment(snake, 0).cell;
    bool followed = pilot->firm && snake->length == pilot->length &&
                    head == snake_field_step(field, pilot->head, pilot->path.steps[pilot->next]);
    if (!followed || ++pilot->next == pilot->path.length)
        plan(pilot, field);
    pilot->head = head;
    pilot->length = snake->length;
    return (SnakeDirection)pilot->path.steps[pilot->next];
}
