// Paints with cairo into a texture, which costs only a copy each time it is shown.
#pragma once

#include <gtk/gtk.h>

// The size is in logical pixels.
cairo_t *canvas_begin(int width, int height, int scale);
// Destroys `cr`.
GdkTexture *canvas_finish(cairo_t *cr);

typedef void (*CanvasPainter)(cairo_t *cr, double width, double height, gpointer data);

// A widget that is painted again only when its size changes, or on canvas_repaint(). It is as high
// as `aspect` times its width, or takes any height when that is 0.
#define TYPE_CANVAS (canvas_get_type())
G_DECLARE_FINAL_TYPE(Canvas, canvas, APP, CANVAS, GtkWidget)

GtkWidget *canvas_new(CanvasPainter painter, gpointer data, double aspect);
void canvas_repaint(Canvas *self);
