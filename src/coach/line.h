// A run of moves from some position.
#pragma once

#include <glib.h>

#include "tabletop/game.h"

enum { LINE_MAX_MOVES = 64 };

typedef struct {
    size_t length;
    Move moves[LINE_MAX_MOVES];
} Line;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

// Moves beyond the capacity are dropped.
void line_append(Line *line, const Move *moves, size_t count);
Line line_after(Move first, const Line *rest);
// MOVE_NONE for an empty line.
Move line_first(const Line *line);
// The position at the end of the line, or NULL if a move is illegal.
Game *line_play(const Game *game, const Line *line);
// Whether the line ends the game in favour of the side that begins it.
bool line_wins(const Game *game, const Line *line);

// The moves with spaces between them.
char *line_format(const Game *game, const Line *line, Notation notation);
bool line_parse(const Game *game, const char *text, Line *line);

// The same for all the moves of a game. NULL when the rules refuse the set-up or a move.
char *history_format(const Game *game);
Game *history_parse(const Rules *rules, const char *setup, const char *moves);
