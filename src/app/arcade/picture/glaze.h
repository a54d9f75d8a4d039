// The arcade's colours, and short ways to draw with cairo.
#pragma once

#include <glib.h>

#include "paint/ink.h"

// These differ in lightness as well as hue, and nothing in play is told by colour alone.
enum {
    COLOUR_INK = 0x1F1A17,
    COLOUR_PAPER = 0xFBF3E0,
    COLOUR_WHITE = 0xFFFFFF,
    COLOUR_BLACK = 0x000000,
    COLOUR_LACQUER = 0x5A1F17,
    COLOUR_CINNABAR = 0xD9482B,
    COLOUR_GOLD = 0xF2B33D,
    COLOUR_JADE = 0x1FA384,
    COLOUR_SKY = 0x62B4E8,
    COLOUR_INDIGO = 0x3769BD,
    COLOUR_PLUM = 0x9556B0,
    COLOUR_BLOSSOM = 0xEE93B4,
    COLOUR_TEA = 0xA9BC4A,
    COLOUR_SLATE = 0x6F7580,
};

Rgb glaze_mix(Rgb from, Rgb to, double amount);
// A gradient down the picture.
void glaze_shade(cairo_t *cr, double top, Rgb upper, double bottom, Rgb lower);
// A disc lit from the upper left.
void glaze_bead(cairo_t *cr, double x, double y, double radius, Rgb colour);
void glaze_glow(cairo_t *cr, double x, double y, double radius, Rgb colour, double alpha);
// Draws in the current colour. "M x y" moves, "L x y" draws a line, "Q x y x y" a curve, "O x y r"
// a circle, and "Z" closes; "F" fills what there is, and "S" strokes it.
void glaze_figure(cairo_t *cr, const char *figure);
