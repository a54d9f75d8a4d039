// Xiangqi pieces as pictures, for players who do not read the characters.
#pragma once

#include <cairo.h>

#include "xiangqi/position.h"

// At the origin, in the current colour.
void pictogram_paint(cairo_t *cr, PieceKind kind, double radius);
