// Positions and moves as text and JSON.
#pragma once

#include "cli/cli.h"
#include "tabletop/game.h"

// "black", "white" or "red", for scripts. The caller frees it.
char *describe_side(const Game *game, Side side);
// The board, with its labels, for a terminal.
char *describe_board(const Game *game);
// "Black is to move." or the result and its reason.
char *describe_state(const Game *game, Outcome outcome);
// Adds `result`, `reason` and `to_move`, then `position`, or `size` and `rule`.
void describe_position(JsonObject *object, const Game *game, Outcome outcome);
// The moves of `game` from ply `first` on, in plain notation.
GStrv describe_moves(const Game *game, size_t first);
JsonArray *describe_words(char *const *words);
// The notation for people, by the language in use.
Notation describe_notation(void);
