// Walls that stretch to fit any field of at least SNAKE_MIN_FANCY_SIDE cells a side.
#pragma once

#include "snake/field.h"

enum { SNAKE_MAZES = 14 };

// Marked for translation.
const char *snake_maze_name(int maze);
void snake_maze_build(SnakeField *field, int maze);
