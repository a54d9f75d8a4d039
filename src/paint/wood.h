// The slab that a board is drawn on.
#pragma once

#include "paint/ink.h"

void wood_paint_slab(cairo_t *cr, double x, double y, double width, double height, Rgb colour);
