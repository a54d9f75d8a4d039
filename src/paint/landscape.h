// The ink-wash hills behind the home screen.
#pragma once

#include "paint/ink.h"

// Paints over whatever is there, leaving the sky clear.
void landscape_paint(cairo_t *cr, double width, double height, bool night);
