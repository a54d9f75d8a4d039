// The first screen: the four games, each showing its game in progress.
#pragma once

#include "app/shell/game-entry.h"

// NULL when no game has that name.
const GameEntry *home_find_game(const char *name);
Page *home_new(Context *context);
