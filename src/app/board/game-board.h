// A board that shows a Game and turns clicks, drags, keys and typed text into legal moves. It
// explains a refused move itself.
#pragma once

#include "app/board/board-view.h"

#define TYPE_GAME_BOARD (game_board_get_type())
G_DECLARE_FINAL_TYPE(GameBoard, game_board, APP, GAME_BOARD, AdwBin)

// The move is legal, and has not been played.
typedef void (*MoveChosen)(Move move, gpointer data);

GameBoard *game_board_new(Context *context, const BoardGame *kind, MoveChosen chosen,
                          gpointer data);
// Takes a copy of the position. Moves are accepted only while `playable`.
void game_board_show(GameBoard *self, const Game *game, bool playable);
// Hints and analysis, drawn over the game's own marks until the position changes. NULL clears them.
void game_board_set_overlay(GameBoard *self, const MarkList *marks);
// The sound of the last move of the position shown.
void game_board_play_sound(GameBoard *self);
BoardView *game_board_view(GameBoard *self);
// A field for typed moves, to be put anywhere on the same page.
GtkWidget *game_board_new_entry(GameBoard *self);
// The same, for a row that it shares with buttons.
GtkWidget *game_board_new_narrow_entry(GameBoard *self);
// The board with a panel of fixed width at its right: the layout of every board screen.
GtkWidget *board_beside_panel(gpointer board, GtkWidget *panel, int panel_width);
