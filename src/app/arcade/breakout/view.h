// How Breakout looks.
#pragma once

#include "app/arcade/game.h"
#include "breakout/breakout.h"

void breakout_view_draw(const Scene *scene, Collage *collage);
void breakout_view_react(const void *state, const SimEvent *event, Feedback *feedback);
// The backdrop and the bricks alone.
void breakout_view_draw_wall(const BrickWall *wall, Collage *collage);
// In the player's language if it is one of ours.
const char *breakout_level_title(const Level *level, BreakoutMode mode);
