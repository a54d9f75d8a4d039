// Draws the snakes. Bodies are cached in square patches, and only their two ends are drawn afresh.
#pragma once

#include "app/arcade/picture/collage.h"
#include "snake/field.h"

Rgb snake_body_colour(int snake);
void snake_body_draw(Collage *collage, const SnakeField *field, double phase);
// The first snake, pale.
void snake_body_draw_ghost(Collage *collage, const SnakeField *field, double phase);
