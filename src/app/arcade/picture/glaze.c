#include "app/arcade/picture/glaze.h"

#include <math.h>

static double channel(Rgb colour, unsigned shift)
{
    return (colour >> shift & 0xFFU) / 255.0;
}

Rgb glaze_mix(Rgb from, Rgb to, double amount)
{
    Rgb mixed = 0;
    for (unsigned shift = 0; shift <= 16; shift += 8) {
        double value = channel(from, shift) * (1 - amount) + channel(to, shift) * amount;
        mixed |= (Rgb)lround(value * 255) << shift;
    }
    return mixed;
}

void glaze_shade(cairo_t *cr, double top, Rgb upper, double bottom, Rgb lower)
{
    cairo_pattern_t *pattern = cairo_pattern_create_linear(0, top, 0, bottom);
    ink_add_stop(pattern, 0, upper, 1);
    ink_add_stop(pattern, 1, lower, 1);
    ink_use(cr, pattern);
}

void glaze_bead(cairo_t *cr, double x, double y, double radius, Rgb colour)
{
    cairo_pattern_t *pattern =
        cairo_pattern_create_radial(x - radius * 0.35, y - radius * 0.4, 0, x, y, radius);
    ink_add_stop(pattern, 0, glaze_mix(colour, COLOUR_WHITE, 0.65), 1);
    ink_add_stop(pattern, 0.45, colour, 1);
    ink_add_stop(pattern, 1, glaze_mix(colour, COLOUR_BLACK, 0.25), 1);
    ink_use(cr, pattern);
    ink_circle(cr, x, y, radius);
    cairo_fill(cr);
}

void glaze_glow(cairo_t *cr, double x, double y, double radius, Rgb colour, double alpha)
{
    cairo_pattern_t *pattern = cairo_pattern_create_radial(x, y, 0, x, y, radius);
    ink_add_stop(pattern, 0, colour, alpha);
    ink_add_stop(pattern, 0.45, colour, alpha * 0.35);
    ink_add_stop(pattern, 1, colour, 0);
    ink_use(cr, pattern);
    ink_circle(cr, x, y, radius);
    cairo_fill(cr);
}

static void curve(cairo_t *cr, const double *to)
{
    double x;
    double y;
    cairo_get_current_point(cr, &x, &y);
    cairo_curve_to(cr, (x + 2 * to[0]) / 3, (y + 2 * to[1]) / 3, (to[2] + 2 * to[0]) / 3,
                   (to[3] + 2 * to[1]) / 3, to[2], to[3]);
}

void glaze_figure(cairo_t *cr, const char *figure)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    while (*figure) {
        char command = *figure++;
        double numbers[4] = {0};
        for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
            char *end;
            numbers[i] = g_ascii_strtod(figure, &end);
            figure = end;
        }
        if (command == 'M')
            cairo_move_to(cr, numbers[0], numbers[1]);
        else if (command == 'L')
            cairo_line_to(cr, numbers[0], numbers[1]);
        else if (command == 'Q')
            curve(cr, numbers);
        else if (command == 'O')
            ink_circle(cr, numbers[0], numbers[1], numbers[2]);
        else if (command == 'Z')
            cairo_close_path(cr);
        else if (command == 'F')
            cairo_fill(cr);
        else if (command == 'S')
            cairo_stroke(cr);
    }
}
