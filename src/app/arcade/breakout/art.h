// Breakout's pictures, in the pixels of an 800x500 field.
#pragma once

#include "app/arcade/picture/collage.h"
#include "breakout/breakout.h"

enum { ART_WIDTH = FIELD_WIDTH / PIXEL, ART_HEIGHT = FIELD_HEIGHT / PIXEL, ART_BONUS_REACH = 17 };

void art_backdrop(cairo_t *cr, Area area, const void *unused, bool dark);
Rgb art_brick_colour(BrickKind kind, int colour, int hits);
void art_brick(cairo_t *cr, Area area, const Brick *brick);
Rgb art_bonus_colour(Bonus bonus);
// SpritePainters.
void art_bonus(cairo_t *cr, int bonus, bool dark);
void art_small_bonus(cairo_t *cr, int bonus, bool dark);
// Where a cell of the wall is.
Area art_cell(const BrickWall *wall, int cell);
