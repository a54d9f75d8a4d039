// A game's score tables and latest runs, each of which opens as a replay.
#pragma once

#include "app/arcade/game.h"

// `table` is the one to show first.
Page *scores_page_new(const ArcadeGame *game, Context *context, const char *table);
