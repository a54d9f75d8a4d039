// Games, records and matches for tests to work on.
#pragma once

#include <glib.h>

#include "base/rng.h"
#include "gomoku/gomoku.h"
#include "tabletop/match.h"
#include "xiangqi/xiangqi.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cursor, cursor_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

#define SAMPLE_PERSON ((Player){.kind = PLAYER_PERSON, .name = "Ann"})
#define SAMPLE_COMPUTER ((Player){.kind = PLAYER_COMPUTER, .level = 1, .name = "Bot"})

// Moves are separated by spaces, and must be legal.
Move sample_move(const Game *game, const char *text);
Game *sample_game(const Rules *rules, const char *setup, const char *moves);
Record *sample_record(const Rules *rules, const char *setup, const char *moves);
// MOVE_NONE if there is no legal move.
Move sample_random_move(const Game *game, Rng *rng);
// A tree with comments and tags that hold awkward text.
Record *sample_random_record(const Rules *rules, const char *setup, size_t moves, Rng *rng);
