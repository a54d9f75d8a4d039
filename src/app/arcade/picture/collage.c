#include "app/arcade/picture/collage.h"

#include <math.h>

enum { FRAME_PIXELS = 9 };

typedef struct {
    GCallback painter;
    int index;
    guint64 stamp;
    GskRenderNode *node;
} Part;

struct Collage {
    GHashTable *parts;
    GtkSnapshot *snapshot;
    FieldSize field;
    // In device pixels.
    double scale;
    int left;
    int top;
    int density;
    bool dark;
};

static guint part_hash(gconstpointer key)
{
    return ((const Part *)key)->index;
}

static gboolean part_equal(gconstpointer a, gconstpointer b)
{
    const Part *one = a;
    const Part *other = b;
    return one->painter == other->painter && one->index == other->index;
}

static void part_free(gpointer data)
{
    Part *part = data;
    g_clear_pointer(&part->node, gsk_render_node_unref);
    g_free(part);
}

Collage *collage_new(void)
{
    Collage *collage = g_new0(Collage, 1);
    collage->parts = g_hash_table_new_full(part_hash, part_equal, part_free, NULL);
    return collage;
}

static void drop_parts(Collage *collage)
{
    g_hash_table_remove_all(collage->parts);
}

Collage *collage_new_for_widget(GtkWidget *widget)
{
    Collage *collage = collage_new();
    g_object_set_data_full(G_OBJECT(widget), "collage", collage, (GDestroyNotify)collage_free);
    g_signal_connect_swapped(widget, "unmap", G_CALLBACK(drop_parts), collage);
    return collage;
}

void collage_free(Collage *collage)
{
    g_hash_table_unref(collage->parts);
    g_free(collage);
}

static Part *find_part(Collage *collage, GCallback painter, int index)
{
    Part key = {.painter = painter, .index = index};
    Part *part = g_hash_table_lookup(collage->parts, &key);
    if (!part) {
        part = g_memdup2(&key, sizeof key);
        g_hash_table_add(collage->parts, part);
    }
    return part;
}

static GdkRectangle to_pixels(const Collage *collage, Area area)
{
    int left = (int)lround(area.x * collage->scale);
    int top = (int)lround(area.y * collage->scale);
    return (GdkRectangle){collage->left + left, collage->top + top,
                          MAX(1, (int)lround((area.x + area.width) * collage->scale) - left),
                          MAX(1, (int)lround((area.y + area.height) * collage->scale) - top)};
}

static graphene_rect_t to_widget(const Collage *collage, GdkRectangle pixels)
{
    float density = (float)collage->density;
    return GRAPHENE_RECT_INIT(pixels.x / density, pixels.y / density, pixels.width / density,
                              pixels.height / density);
}

static void draw_frame(const Collage *collage, graphene_rect_t field)
{
    static const struct {
        float reach;
        float width;
        float radius;
        GdkRGBA colour;
    } bands[] = {
        {FRAME_PIXELS, FRAME_PIXELS, 8, {0.35F, 0.12F, 0.09F, 1}},
        {FRAME_PIXELS, 1, 8, {0.55F, 0.24F, 0.16F, 1}},
        {2, 2, 2, {0.78F, 0.58F, 0.25F, 1}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bands); i++) {
        graphene_rect_t outer;
        graphene_rect_inset_r(&field, -bands[i].reach, -bands[i].reach, &outer);
        GskRoundedRect outline;
        gsk_rounded_rect_init_from_rect(&outline, &outer, bands[i].radius);
        float width = bands[i].width;
        GdkRGBA colour = bands[i].colour;
        gtk_snapshot_append_border(collage->snapshot, &outline,
                                   (float[]){width, width, width, width},
                                   (GdkRGBA[]){colour, colour, colour, colour});
    }
}

bool collage_begin(Collage *collage, GtkSnapshot *snapshot, FieldSize field, int width, int height,
                   int scale_factor, bool dark)
{
    double scale = scale_factor * MIN((width - 2 * FRAME_PIXELS) / field.width,
                                      (height - 2 * FRAME_PIXELS) / field.height);
    if (field.whole_pixels && scale >= 1)
        scale = floor(scale);
    if (scale * field.height < 1)
        return false;
    int left = (int)(width - field.width * scale / scale_factor) / 2 * scale_factor;
    int top = (int)(height - field.height * scale / scale_factor) / 2 * scale_factor;
    if (scale != collage->scale || left != collage->left || top != collage->top ||
        scale_factor != collage->density || dark != collage->dark ||
        field.width != collage->field.width || field.height != collage->field.height)
        drop_parts(collage);
    *collage = (Collage){collage->parts, snapshot, field, scale, left, top, scale_factor, dark};
    graphene_rect_t bounds =
        to_widget(collage, to_pixels(collage, (Area){0, 0, field.width, field.height}));
    draw_frame(collage, bounds);
    gtk_snapshot_push_clip(snapshot, &bounds);
    return true;
}

void collage_end(Collage *collage)
{
    gtk_snapshot_pop(collage->snapshot);
    collage->snapshot = NULL;
}

bool collage_locate(const Collage *collage, double *x, double *y)
{
    if (collage->scale == 0)
        return false;
    *x = (*x * collage->density - collage->left) / collage->scale;
    *y = (*y * collage->density - collage->top) / collage->scale;
    return true;
}

// (x, y) is the pixel at which the painter's origin is to lie.
static cairo_t *begin_image(const Collage *collage, GdkRectangle pixels, double x, double y)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_translate(cr, x - pixels.x, y - pixels.y);
    cairo_scale(cr, collage->scale, collage->scale);
    return cr;
}

// A cairo node that holds the image. A texture would be converted whole for each repaint.
static GskRenderNode *finish_image(const Collage *collage, GdkRectangle pixels, cairo_t *painted)
{
    graphene_rect_t bounds = to_widget(collage, pixels);
    GskRenderNode *node = gsk_cairo_node_new(&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, 1.0 / collage->density, 1.0 / collage->density);
    cairo_set_source_surface(cr, cairo_get_target(painted), pixels.x, pixels.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_destroy(painted);
    return node;
}

void collage_sprite(Collage *collage, SpritePainter paint, int variant, Area place, double opacity)
{
    Part *part = find_part(collage, G_CALLBACK(paint), variant);
    GdkRectangle pixels = {0, 0, (int)ceil(place.width * collage->scale),
                           (int)ceil(place.height * collage->scale)};
    if (!part->node) {
        cairo_t *cr = begin_image(collage, pixels, pixels.width / 2.0, pixels.height / 2.0);
        paint(cr, variant, collage->dark);
        part->node = finish_image(collage, pixels, cr);
    }
    pixels.x = collage->left + (int)lround(place.x * collage->scale);
    pixels.y = collage->top + (int)lround(place.y * collage->scale);
    graphene_rect_t bounds = to_widget(collage, pixels);
    gtk_snapshot_save(collage->snapshot);
    gtk_snapshot_translate(collage->snapshot, &bounds.origin);
    gtk_snapshot_push_opacity(collage->snapshot, opacity);
    gtk_snapshot_append_node(collage->snapshot, part->node);
    gtk_snapshot_pop(collage->snapshot);
    gtk_snapshot_restore(collage->snapshot);
}

void collage_layer(Collage *collage, LayerPainter paint, int slot, guint64 stamp, Area area,
                   const void *data)
{
    Part *part = find_part(collage, G_CALLBACK(paint), slot);
    if (!part->node || part->stamp != stamp) {
        g_clear_pointer(&part->node, gsk_render_node_unref);
        GdkRectangle pixels = to_pixels(collage, area);
        cairo_t *cr = begin_image(collage, pixels, collage->left, collage->top);
        paint(cr, area, data, collage->dark);
        part->node = finish_image(collage, pixels, cr);
        part->stamp = stamp;
    }
    gtk_snapshot_append_node(collage->snapshot, part->node);
}

cairo_t *collage_sketch(Collage *collage, Area area)
{
    graphene_rect_t bounds = to_widget(collage, to_pixels(collage, area));
    cairo_t *cr = gtk_snapshot_append_cairo(collage->snapshot, &bounds);
    cairo_scale(cr, 1.0 / collage->density, 1.0 / collage->density);
    cairo_translate(cr, collage->left, collage->top);
    cairo_scale(cr, collage->scale, collage->scale);
    return cr;
}

void collage_fill(Collage *collage, Area area, Rgb colour, double alpha)
{
    graphene_rect_t bounds = to_widget(collage, to_pixels(collage, area));
    GdkRGBA rgba = {(float)(colour >> 16U) / 255, (float)(colour >> 8U & 0xFFU) / 255,
                    (float)(colour & 0xFFU) / 255, (float)alpha};
    gtk_snapshot_append_color(collage->snapshot, &rgba, &bounds);
}
