#include "app/shell/canvas.h"

cairo_t *canvas_begin(int width, int height, int scale)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, MAX(width, 1) * scale, MAX(height, 1) * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

GdkTexture *canvas_finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    int height = cairo_image_surface_get_height(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, pixels, stride);
}

struct _Canvas {
    GtkWidget parent;
    CanvasPainter painter;
    gpointer data;
    double aspect;
    GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE(Canvas, canvas, GTK_TYPE_WIDGET)

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    Canvas *self = APP_CANVAS(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    if (width == 0 || height == 0)
        return;
    if (!self->texture || gdk_texture_get_width(self->texture) != width * scale ||
        gdk_texture_get_height(self->texture) != height * scale) {
        g_clear_object(&self->texture);
        cairo_t *cr = canvas_begin(width, height, scale);
        self->painter(cr, width, height, self->data);
        self->texture = canvas_finish(cr);
    }
    gtk_snapshot_append_texture(snapshot, self->texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = 0;
    *natural = orientation == GTK_ORIENTATION_VERTICAL
                   ? (int)(MAX(for_size, 0) * APP_CANVAS(widget)->aspect)
                   : 0;
}

static void unmap(GtkWidget *widget)
{
    g_clear_object(&APP_CANVAS(widget)->texture);
    GTK_WIDGET_CLASS(canvas_parent_class)->unmap(widget);
}

static void canvas_class_init(CanvasClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    widget->get_request_mode = get_request_mode;
    widget->measure = measure;
    widget->unmap = unmap;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void canvas_init(Canvas *self)
{
}

GtkWidget *canvas_new(CanvasPainter painter, gpointer data, double aspect)
{
    Canvas *self = g_object_new(TYPE_CANVAS, NULL);
    self->painter = painter;
    self->data = data;
    self->aspect = aspect;
    return GTK_WIDGET(self);
}

void canvas_repaint(Canvas *self)
{
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
