#include "paint/pictograms.h"

#include <glib.h>

#include "paint/ink.h"

// Each picture fills a circle of radius 10. A shape inside another cuts a hole.
typedef double Corner[2];

static void polygon(cairo_t *cr, const Corner *corners, size_t count)
{
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(cr, corners[i][0], corners[i][1]);
    cairo_close_path(cr);
}

static void crown(cairo_t *cr)
{
    static const Corner points[] = {{-6, 3.5}, {-8, -4.5}, {-3.5, -1}, {0, -7},
                                    {3.5, -1}, {8, -4.5},  {6, 3.5}};
    polygon(cr, points, G_N_ELEMENTS(points));
    ink_rounded_rectangle(cr, -6, 4.6, 12, 2.4, 0.8);
    ink_circle(cr, 0, -8.4, 1.4);
    ink_circle(cr, 0, 0.4, 1.3);
}

static void shield(cairo_t *cr)
{
    static const Corner saltire[] = {{0, -1.9}, {2.6, -4.5},  {3.9, -3.2},  {1.3, -0.6},
                                     {3.9, 2},  {2.6, 3.3},   {0, 0.7},     {-2.6, 3.3},
                                     {-3.9, 2}, {-1.3, -0.6}, {-3.9, -3.2}, {-2.6, -4.5}};
    cairo_move_to(cr, 0, -9);
    cairo_curve_to(cr, 2, -7.2, 4.5, -6.6, 7, -6.6);
    cairo_curve_to(cr, 7.4, 2, 5.5, 6.5, 0, 9.4);
    cairo_curve_to(cr, -5.5, 6.5, -7.4, 2, -7, -6.6);
    cairo_curve_to(cr, -4.5, -6.6, -2, -7.2, 0, -9);
    polygon(cr, saltire, G_N_ELEMENTS(saltire));
}

static void elephant(cairo_t *cr)
{
    static const Corner legs[] = {{7.6, 6.6}, {4.4, 6.6},  {4, 3},     {0.8, 3},
                                  {0.4, 6.6}, {-2.8, 6.6}, {-3.2, 0.8}};
    cairo_move_to(cr, -2.4, -5.8);
    cairo_curve_to(cr, 2, -7, 8.8, -6.6, 8.4, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(legs); i++)
        cairo_line_to(cr, legs[i][0], legs[i][1]);
    cairo_curve_to(cr, -4.4, 0.8, -5.4, 0.2, -6.2, -0.6);
    cairo_curve_to(cr, -7, 1.4, -6.8, 3.4, -5.4, 4.4);
    cairo_line_to(cr, -6.6, 5.8);
    cairo_curve_to(cr, -9.6, 3.6, -9.6, -0.6, -8.6, -3.4);
    cairo_curve_to(cr, -7.6, -6.6, -4.6, -7.2, -2.4, -5.8);
    ink_circle(cr, -6, -3.4, 0.75);
    cairo_move_to(cr, -2.2, -4.8);
    cairo_curve_to(cr, 1.6, -4.8, 1.2, 0.8, -2.6, -0.4);
    cairo_curve_to(cr, 0, -0.8, 0.2, -3.8, -2.2, -4.8);
}

static void horse(cairo_t *cr)
{
    static const Corner head[] = {{-1, -0.4},   {-5.4, 2.2}, {-7.6, 1.6}, {-8.4, -0.6},
                                  {-4.2, -5.8}, {-3.6, -9},  {-1.4, -7.2}};
    cairo_move_to(cr, 6.2, 7.4);
    cairo_line_to(cr, -4.2, 7.4);
    cairo_curve_to(cr, -4.2, 4, -0.8, 2.6, -1, -0.4);
    for (size_t i = 0; i < G_N_ELEMENTS(head); i++)
        cairo_line_to(cr, head[i][0], head[i][1]);
    cairo_curve_to(cr, 5.4, -7.6, 7.8, -1, 6.2, 7.4);
    ink_circle(cr, -3.2, -3.6, 0.85);
}

static void wheel(cairo_t *cr)
{
    ink_circle(cr, 0, 0, 9);
    ink_circle(cr, 0, 0, 1.1);
    for (int gap = 0; gap < 8; gap++) {
        double middle = (gap + 0.5) * G_PI_4;
        cairo_new_sub_path(cr);
        cairo_arc(cr, 0, 0, 7, middle - 0.29, middle + 0.29);
        cairo_arc_negative(cr, 0, 0, 2.8, middle + 0.14, middle - 0.14);
        cairo_close_path(cr);
    }
}

static void cannon(cairo_t *cr)
{
    static const Corner trail[] = {{-3.6, 3.6}, {-8, 6}, {-7, 7.4}, {-3.2, 5.8}};
    cairo_move_to(cr, -5.4, -2.6);
    cairo_line_to(cr, 6, -7.4);
    cairo_line_to(cr, 6.6, -8.2);
    cairo_line_to(cr, 8.6, -3.6);
    cairo_line_to(cr, 7.4, -3.8);
    cairo_arc_negative(cr, 1, 3.8, 5, -1.05, -2.9);
    cairo_curve_to(cr, -8.4, 3.6, -9, -1.2, -5.4, -2.6);
    polygon(cr, trail, G_N_ELEMENTS(trail));
    ink_circle(cr, 1, 3.8, 4.1);
    ink_circle(cr, 1, 3.8, 2.6);
    ink_circle(cr, 1, 3.8, 1.2);
}

static void soldier(cairo_t *cr)
{
    static const Corner hat[] = {{0, -9}, {6.6, -4}, {-6.6, -4}};
    polygon(cr, hat, G_N_ELEMENTS(hat));
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, -3.2, 3.2, 0, G_PI);
    cairo_move_to(cr, -5.6, 7.6);
    cairo_curve_to(cr, -5.6, -1.4, 5.6, -1.4, 5.6, 7.6);
}

void pictogram_paint(cairo_t *cr, PieceKind kind, double radius)
{
    static void (*const outlines[PIECE_KIND_COUNT])(cairo_t * cr) = {
        [PIECE_GENERAL] = crown,   [PIECE_ADVISOR] = shield, [PIECE_ELEPHANT] = elephant,
        [PIECE_HORSE] = horse,     [PIECE_CHARIOT] = wheel,  [PIECE_CANNON] = cannon,
        [PIECE_SOLDIER] = soldier,
    };
    cairo_save(cr);
    cairo_scale(cr, radius / 9.4, radius / 9.4);
    outlines[kind](cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(cr);
    cairo_restore(cr);
}
