// The board and its pieces, painted once for each size and then only copied.
#pragma once

#include <gtk/gtk.h>

#include "paint/diagram.h"

// Starts as {0}.
typedef struct {
    BoardLayout layout;
    int scale;
    GdkTexture *board;
    GdkTexture *pieces[2][DIAGRAM_PIECE_CODES]; // Plain, then selected.
} Sprites;

// Drops what was painted if it no longer fits.
void sprites_prepare(Sprites *sprites, const BoardLayout *layout, int scale);
void sprites_clear(Sprites *sprites);
void sprites_append_board(Sprites *sprites, GtkSnapshot *snapshot);
// `zoom` is 1 for a piece at rest.
void sprites_append_piece(Sprites *sprites, GtkSnapshot *snapshot, uint8_t piece, bool selected,
                          Spot spot, double zoom);
