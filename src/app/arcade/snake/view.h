// How Snake looks.
#pragma once

#include "app/arcade/game.h"
#include "snake/autopilot.h"
#include "snake/snake.h"

typedef struct {
    SnakeSteering steering[2];
    Autopilot pilot;
    int planned_step; // The step for which the pilot last steered, plus one.
} SnakeDriver;

void snake_view_draw(const Scene *scene, Collage *collage);
void snake_view_react(const void *state, const SimEvent *event, Feedback *feedback);
