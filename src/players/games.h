// The board games, by the name that commands and the database use.
#pragma once

#include "tabletop/rules.h"

// NULL if there is no such game.
const Rules *games_find(const char *name);
