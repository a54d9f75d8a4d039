// Colours, shapes and lettering that all the painters use.
#pragma once

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Rgb; // 0xRRGGBB

typedef enum { FACE_PLAIN, FACE_BOLD, FACE_BRUSH } Face;

void ink_set(cairo_t *cr, Rgb colour, double alpha);
void ink_add_stop(cairo_pattern_t *gradient, double offset, Rgb colour, double alpha);
// Makes the pattern the source, and takes it over.
void ink_use(cairo_t *cr, cairo_pattern_t *pattern);
void ink_circle(cairo_t *cr, double x, double y, double radius);
void ink_line(cairo_t *cr, double x1, double y1, double x2, double y2);
void ink_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                           double radius);
// The soft shadow of a round piece at the origin.
void ink_round_shadow(cairo_t *cr, double radius);
// Adds the outline of `text`, centred on (x, y), to the path.
void ink_text_path(cairo_t *cr, const char *text, Face face, double size, double x, double y);
void ink_text(cairo_t *cr, const char *text, Face face, double size, double x, double y);
// Whether any installed font has Chinese characters.
bool ink_can_write_chinese(void);
