#include "paint/wood.h"

#include <glib.h>
#include <math.h>

#include "base/rng.h"

// The grain runs down the board, so the tile needs detail only across it.
enum { TILE_WIDTH = 640, TILE_HEIGHT = 40 };

static double lattice(int x, int y)
{
    return (double)(rng_mix((uint64_t)x * 7919 + (uint64_t)y * 104729 + 11) >> 40U) / (1U << 24U);
}

static double blend(double from, double to, double t)
{
    return from + (to - from) * t * t * (3 - 2 * t);
}

static double noise(double x, double y)
{
    int column = (int)x;
    int row = (int)y;
    return blend(blend(lattice(column, row), lattice(column + 1, row), x - column),
                 blend(lattice(column, row + 1), lattice(column + 1, row + 1), x - column),
                 y - row);
}

static cairo_surface_t *grow_grain(void)
{
    cairo_surface_t *tile =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TILE_WIDTH, TILE_HEIGHT);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(tile);
    for (int y = 0; y < TILE_HEIGHT; y++) {
        for (int x = 0; x < TILE_WIDTH; x++) {
            double across = x + 26 * noise(x / 150.0, y / 17.0);
            double rings = pow(noise(across / 5.5, y / 40.0), 3);
            double darkness = 0.15 * rings + 0.07 * noise(across / 1.3, y / 3.0) +
                              0.09 * noise(across / 70, y / 30.0);
            uint32_t alpha = (uint32_t)(darkness * 255);
            pixels[y * TILE_WIDTH + x] = alpha << 24U | (alpha * 120 / 255) << 16U |
                                         (alpha * 62 / 255) << 8U | alpha * 16 / 255;
        }
    }
    cairo_surface_mark_dirty(tile);
    return tile;
}

static void use_grain(cairo_t *cr, double x, double y, double width, double height)
{
    static cairo_surface_t *tile;
    static gsize grown;
    if (g_once_init_enter(&grown)) {
        tile = grow_grain();
        g_once_init_leave(&grown, 1);
    }
    cairo_pattern_t *grain = cairo_pattern_create_for_surface(tile);
    cairo_matrix_t stretch;
    cairo_matrix_init_scale(&stretch, TILE_WIDTH / width, TILE_HEIGHT / height);
    cairo_matrix_translate(&stretch, -x, -y);
    cairo_pattern_set_matrix(grain, &stretch);
    cairo_pattern_set_extend(grain, CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(grain, CAIRO_FILTER_BILINEAR);
    ink_use(cr, grain);
}

void wood_paint_slab(cairo_t *cr, double x, double y, double width, double height, Rgb colour)
{
    double corner = width * 0.014;
    double edge = fmax(2, height * 0.009);
    ink_rounded_rectangle(cr, x, y + edge, width, height - edge, corner);
    ink_set(cr, 0x8A5A28, 1);
    cairo_fill(cr);

    ink_rounded_rectangle(cr, x, y, width, height - edge, corner);
    ink_set(cr, colour, 1);
    cairo_fill_preserve(cr);
    use_grain(cr, x, y, width, height);
    cairo_fill(cr);

    ink_rounded_rectangle(cr, x + 0.5, y + 0.5, width - 1, height - edge - 1, corner);
    ink_set(cr, 0x6B4218, 0.45);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}
