// Shared by board-view.c (what is shown), board-input.c and board-cells.c.
#pragma once

#include "app/board/board-view.h"
#include "app/board/sprites.h"

// A piece on its way to `path.to`, which the diagram already shows it on.
typedef struct {
    MovePath path;
    uint8_t captured;
    double progress;
} Motion;

struct _BoardView {
    GtkWidget parent;
    const BoardGame *kind;
    Settings *settings;
    const BoardCallbacks *callbacks;
    gpointer data;

    Diagram diagram;
    MarkList marks;
    BoardLayout layout;
    Sprites sprites;
    bool flipped;
    Motion motion;
    AdwAnimation *animation;

    int selected;
    bool follow_pointer;
    int hovered;
    int cursor; // The keyboard's point.
    bool cursor_shown;
    bool yields_arrows;
    int pressed;
    bool pressed_selected; // The press was on a piece that was selected already.
    bool dragging;
    Spot pointer;

    GtkWidget *cells[DIAGRAM_POINTS];
};

void board_input_install(BoardView *self);

// One child widget a point gives screen readers "h2, red cannon", and holds the keyboard focus.
void board_cells_rebuild(BoardView *self);
void board_cells_clear(BoardView *self);
void board_cells_describe(BoardView *self, int point);
void board_cells_allocate(BoardView *self);
void board_cells_move_cursor(BoardView *self, int point);
