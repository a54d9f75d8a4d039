// Short ways to reach a position of either board game in a test.
#pragma once

#include <glib.h>

#include "tabletop/game.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

// Both fail the test unless every one of the blank-separated moves is legal.
Game *game_after(const Rules *rules, const char *setup, const char *moves);
void play_all(Game *game, const char *moves);
// The code of the reason why the move is refused, or "".
const char *refusal_of(const Game *game, const char *text);
