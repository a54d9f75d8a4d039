// Sets up games of Snake for tests.
#pragma once

#include <glib.h>

#include "snake/snake.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SnakeGame, g_free)

SnakeGame *fixture_game(const char *settings, uint64_t seed);
// Leaves this as the only food.
void fixture_put_food(SnakeGame *game, int x, int y);
// One step for each of the letters U, R, D and L. A lower-case one finds food in its way; "." is no
// turn.
void fixture_walk(SnakeGame *game, const char *moves);
void fixture_expect_head(const SnakeGame *game, int x, int y);
