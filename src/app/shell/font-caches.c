#include "app/shell/font-caches.h"

#include <pango/pangocairo.h>
#ifdef HAVE_PANGOFC
#include <pango/pangofc-fontmap.h>
#endif

enum { UNUSED_FONTS_KEPT_BY_CAIRO = 256 };

static void release_pango_fonts(void)
{
#ifdef HAVE_PANGOFC
    PangoFontMap *fonts = pango_cairo_font_map_get_default();
    if (PANGO_IS_FC_FONT_MAP(fonts))
        pango_fc_font_map_cache_clear(PANGO_FC_FONT_MAP(fonts));
#endif
}

// Cairo has no call for this, but fonts without glyphs push the others out.
static void release_cairo_fonts(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    for (int size = 1; size <= UNUSED_FONTS_KEPT_BY_CAIRO; size++) {
        cairo_t *cr = cairo_create(surface);
        cairo_set_font_size(cr, size);
        cairo_get_scaled_font(cr);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(surface);
}

void font_caches_release(void)
{
    release_pango_fonts();
    release_cairo_fonts();
}
