#include "paint/landscape.h"

#include <glib.h>
#include <math.h>

typedef struct {
    double foot; // As a share of the height, from the top.
    double rise; // Likewise.
    double wave; // Peaks across a window of usual width.
    double phase;
    double weight; // Of the ink.
} Ridge;

static double ridge_height(const Ridge *ridge, double x)
{
    double t = x / 1024 * ridge->wave * G_PI + ridge->phase;
    double peak = pow(0.5 + 0.5 * sin(t * 2), 1.6);
    return ridge->rise * (peak * (0.62 + 0.38 * sin(t * 0.73 + 1)) + 0.07 * sin(t * 5.3) +
                          0.025 * sin(t * 13.1) + 0.1);
}

static void paint_ridge(cairo_t *cr, const Ridge *ridge, double width, double height, Rgb ink)
{
    double foot = ridge->foot * height;
    double mist = foot + 0.07 * height;
    cairo_move_to(cr, 0, mist);
    for (int x = 0; x < width + 4; x += 4)
        cairo_line_to(cr, x, foot - ridge_height(ridge, x) * height);
    cairo_line_to(cr, width + 4, mist);
    cairo_pattern_t *wash = cairo_pattern_create_linear(0, foot - ridge->rise * height, 0, mist);
    ink_add_stop(wash, 0, ink, ridge->weight);
    ink_add_stop(wash, 1, ink, 0);
    ink_use(cr, wash);
    cairo_fill(cr);
}

static void paint_lantern(cairo_t *cr, double x, double drop, double radius, bool lit)
{
    if (lit) {
        cairo_pattern_t *glow =
            cairo_pattern_create_radial(x, drop, radius * 0.6, x, drop, radius * 3.4);
        ink_add_stop(glow, 0, 0xFF9A3C, 0.26);
        ink_add_stop(glow, 1, 0xFF9A3C, 0);
        ink_use(cr, glow);
        ink_circle(cr, x, drop, radius * 3.4);
        cairo_fill(cr);
    }
    ink_set(cr, 0xB98A3E, 1);
    cairo_set_line_width(cr, 1.5);
    ink_line(cr, x, 0, x, drop + radius * 1.2);
    cairo_stroke(cr);
    ink_rounded_rectangle(cr, x - radius * 0.42, drop - radius * 0.98, radius * 0.84, radius * 1.96,
                          2);
    cairo_fill(cr);
    ink_set(cr, 0xC0392B, 1);
    ink_rounded_rectangle(cr, x - radius * 0.1, drop + radius * 1.15, radius * 0.2, radius * 0.7,
                          1.5);
    cairo_fill(cr);

    // Ever narrower ellipses make the ribs, and a brighter middle.
    for (int rib = 0; rib < 3; rib++) {
        static const Rgb silk[2][3] = {{0xB23A26, 0xC1452D, 0xCD5236},
                                       {0xCB4226, 0xE45E2E, 0xF6873E}};
        cairo_save(cr);
        cairo_translate(cr, x, drop);
        cairo_scale(cr, 1 - rib * 0.34, 0.84);
        ink_circle(cr, 0, 0, radius);
        cairo_restore(cr);
        ink_set(cr, silk[lit][rib], 1);
        cairo_fill(cr);
    }
}

void landscape_paint(cairo_t *cr, double width, double height, bool night)
{
    static const Ridge ridges[] = {
        {0.33, 0.25, 3.1, 0.3, 0.13},
        {0.92, 0.30, 3.7, 2.0, 0.20},
        {1.02, 0.22, 2.3, 0.5, 0.38},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ridges); i++)
        paint_ridge(cr, &ridges[i], width, height, night ? 0x56626A : 0x3F5A54);
    double radius = fmin(height * 0.04, 34);
    paint_lantern(cr, width * 0.075, radius * 2.3, radius, night);
    paint_lantern(cr, width * 0.075 + radius * 2.5, radius * 1.4, radius * 0.7, night);
    paint_lantern(cr, width * 0.925, radius * 1.9, radius * 0.85, night);
}
