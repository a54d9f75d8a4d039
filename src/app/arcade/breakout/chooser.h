// The page on which a game of Breakout is chosen: what to play, how hard, and from which level.
#pragma once

#include "app/arcade/game.h"
#include "breakout/setup.h"

const char *breakout_difficulty_title(BreakoutDifficulty difficulty);
Page *breakout_chooser_new(Page *play_page);
