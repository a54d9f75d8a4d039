// Shows a diagram and its marks, and tells which points the player chooses. It knows no rules.
#pragma once

#include "app/board/board-game.h"

#define TYPE_BOARD_VIEW (board_view_get_type())
G_DECLARE_FINAL_TYPE(BoardView, board_view, APP, BOARD_VIEW, GtkWidget)

typedef struct {
    // A click, Enter or Space on a point.
    void (*chosen)(int point, gpointer data);
    // The selected piece was dragged. `to` is POINT_NONE off the points.
    void (*dropped)(int from, int to, gpointer data);
    // Optional. The secondary button or Delete.
    void (*erased)(int point, gpointer data);
} BoardCallbacks;

BoardView *board_view_new(const BoardGame *kind, Settings *settings,
                          const BoardCallbacks *callbacks, gpointer data);
// A change of one move is animated.
void board_view_set_diagram(BoardView *self, const Diagram *diagram);
void board_view_set_marks(BoardView *self, const MarkList *marks);
// The selected piece turns grey and can be dragged.
void board_view_select(BoardView *self, int point);
int board_view_selected(BoardView *self);
// Whether the four-corner marker follows the pointer.
void board_view_follow_pointer(BoardView *self, bool follow);
// Leaves the arrow keys to the page, unless the player has tabbed to the board.
void board_view_yield_arrows(BoardView *self);
void board_view_set_flipped(BoardView *self, bool flipped);
bool board_view_flipped(BoardView *self);
