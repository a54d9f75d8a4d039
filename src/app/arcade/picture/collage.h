// Builds a field's picture out of cached parts. GTK repaints only where this frame's parts differ
// from the last one's, which is what keeps a frame cheap without a GPU.
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#include "app/arcade/picture/glaze.h"

// In the field's own units, as is everything here unless it says pixels.
typedef struct {
    double x;
    double y;
    double width;
    double height;
} Area;

typedef struct {
    double width;
    double height;
    bool whole_pixels; // A unit is a cell, which must be a whole number of pixels.
} FieldSize;

typedef struct Collage Collage;

// Draws with the origin at the sprite's centre. `variant` and `dark` must decide all that it draws.
typedef void (*SpritePainter)(cairo_t *cr, int variant, bool dark);
// Draws in field coordinates, clipped to the area.
typedef void (*LayerPainter)(cairo_t *cr, Area area, const void *data, bool dark);

Collage *collage_new(void);
// The widget owns it, and it keeps no pictures while the widget is off the screen.
Collage *collage_new_for_widget(GtkWidget *widget);
void collage_free(Collage *collage);

// Centres the field, in its frame, in a widget of this size. False if there is no room.
bool collage_begin(Collage *collage, GtkSnapshot *snapshot, FieldSize field, int width, int height,
                   int scale_factor, bool dark);
void collage_end(Collage *collage);
// From widget coordinates, as of the last frame. False before the first.
bool collage_locate(const Collage *collage, double *x, double *y);

// A small picture, painted once and placed by its centre.
void collage_sprite(Collage *collage, SpritePainter paint, int variant, Area place, double opacity);
// A part that stays in place, painted again only when `stamp` changes. `slot` tells apart the
// layers of one painter.
void collage_layer(Collage *collage, LayerPainter paint, int slot, guint64 stamp, Area area,
                   const void *data);
// For what changes in every frame. Keep the area small, and cairo_destroy() the result.
cairo_t *collage_sketch(Collage *collage, Area area);
void collage_fill(Collage *collage, Area area, Rgb colour, double alpha);

static inline Area area_around(double x, double y, double reach)
{
    return (Area){x - reach, y - reach, 2 * reach, 2 * reach};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collage, collage_free)
