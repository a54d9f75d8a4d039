// Sets up games of Breakout for tests.
#pragma once

#include <glib.h>

#include "breakout/balls.h"
#include "breakout/level_set.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BreakoutGame, g_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelSet, level_set_clear)

enum { FIXTURE_ROW = 8, FIXTURE_CELL = FIXTURE_ROW * LEVEL_COLUMNS };

BreakoutGame *fixture_play(BreakoutSetup setup, const Level *levels, uint64_t seed);
// `bricks` fills the level from FIXTURE_CELL on. One more brick, in the top right corner, keeps the
// level from ending.
BreakoutGame *fixture_game(const char *bricks);
// Leaves this as the only ball. The place is in pixels.
void fixture_throw(BreakoutGame *game, double x, double y, int angle);
// Returns how many events of one kind there were.
int fixture_run(BreakoutGame *game, int ticks, SimInput input, BreakoutEventKind counted);
// In the field, outside every brick, and not nearly flat.
bool fixture_balls_are_sound(const BreakoutGame *game);
// The paths of Debian's level sets. NULL, having skipped the test, if they are not installed.
GPtrArray *fixture_installed_sets(void);
LevelSet fixture_read_set(const char *path);
