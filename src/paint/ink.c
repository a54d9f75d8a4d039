#include "paint/ink.h"

#include <pango/pangocairo.h>

// Text is laid out at one size and scaled, so that hinting never moves it off centre.
enum { LAYOUT_SIZE = 100 };

static double channel(Rgb colour, unsigned shift)
{
    return ((colour >> shift) & 0xFFU) / 255.0;
}

void ink_set(cairo_t *cr, Rgb colour, double alpha)
{
    cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0), alpha);
}

void ink_add_stop(cairo_pattern_t *gradient, double offset, Rgb colour, double alpha)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(colour, 16), channel(colour, 8),
                                      channel(colour, 0), alpha);
}

void ink_use(cairo_t *cr, cairo_pattern_t *pattern)
{
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

void ink_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

void ink_line(cairo_t *cr, double x1, double y1, double x2, double y2)
{
    cairo_move_to(cr, x1, y1);
    cairo_line_to(cr, x2, y2);
}

void ink_rounded_rectangle(cairo_t *cr, double x, double y, double width, double height,
                           double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void ink_round_shadow(cairo_t *cr, double radius)
{
    double x = radius * 0.07;
    double y = radius * 0.15;
    cairo_pattern_t *shadow = cairo_pattern_create_radial(x, y, radius * 0.78, x, y, radius * 1.14);
    ink_add_stop(shadow, 0, 0x281404, 0.55);
    ink_add_stop(shadow, 1, 0x281404, 0);
    ink_use(cr, shadow);
    ink_circle(cr, x, y, radius * 1.14);
    cairo_fill(cr);
}

static PangoLayout *lay_out(const char *text, Face face)
{
    static const char *const fonts[] = {
        [FACE_PLAIN] = "Sans",
        [FACE_BOLD] = "Sans Bold",
        [FACE_BRUSH] = "LXGW WenKai, AR PL UKai CN, KaiTi, Serif, Bold",
    };
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(fonts[face]);
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

void ink_text_path(cairo_t *cr, const char *text, Face face, double size, double x, double y)
{
    g_autoptr(PangoLayout) layout = lay_out(text, face);
    PangoRectangle inked;
    pango_layout_get_pixel_extents(layout, &inked, NULL);
    // Latin text shares a baseline; a character sits in the middle of its piece.
    double middle = g_str_is_ascii(text) ? (double)pango_layout_get_baseline(layout) / PANGO_SCALE -
                                               LAYOUT_SIZE * 0.36
                                         : inked.y + inked.height / 2.0;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
    cairo_move_to(cr, -inked.x - inked.width / 2.0, -middle);
    pango_cairo_layout_path(cr, layout);
    cairo_restore(cr);
}

void ink_text(cairo_t *cr, const char *text, Face face, double size, double x, double y)
{
    ink_text_path(cr, text, face, size, x, y);
    cairo_fill(cr);
}

bool ink_can_write_chinese(void)
{
    g_autoptr(PangoLayout) layout = lay_out("帥車馬", FACE_BRUSH);
    return pango_layout_get_unknown_glyphs_count(layout) == 0;
}
