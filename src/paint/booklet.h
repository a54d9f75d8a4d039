// Lays a game out on A4 pages of two columns. For picture.c.
#pragma once

#include "paint/picture.h"

enum { BOOKLET_WIDTH = 595, BOOKLET_HEIGHT = 842 };

// The position with its last move or its move numbers, filling the area from the origin.
void booklet_paint_position(cairo_t *cr, const Game *game, BoardStyle style, double width,
                            double height);
// Ends the last page. `game` starts at the record's set-up and is played to its end.
void booklet_paint_game(cairo_t *cr, const Record *record, Game *game,
                        const PictureOptions *options);
