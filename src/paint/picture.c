#include "paint/picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "paint/booklet.h"

enum { PICTURE_SIDE = 1000 };

PictureFormat picture_format_for(const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".png"))
        return PICTURE_PNG;
    if (g_str_has_suffix(lower, ".svg"))
        return PICTURE_SVG;
    return g_str_has_suffix(lower, ".pdf") ? PICTURE_PDF : PICTURE_NONE;
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool fail(GError **error, const char *cause)
{
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("The picture could not be drawn: %s"),
                cause);
    return false;
}

static cairo_t *draw_on(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

// Destroys `cr`.
static bool finish(cairo_t *cr, GByteArray *bytes, const char *path, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_status_t status = cairo_status(cr);
    if (!status && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_finish(surface);
    cairo_destroy(cr);
    if (status)
        return fail(error, cairo_status_to_string(status));
    return g_file_set_contents(path, (const char *)bytes->data, bytes->len, error);
}

bool picture_save_position(const Game *game, const PictureOptions *options, const char *path,
                           GError **error)
{
    Diagram diagram = diagram_of_game(game);
    cairo_rectangle_t slab = layout_fit(&diagram, options->style, PICTURE_SIDE, PICTURE_SIDE).slab;
    // The layout rounds its cells down, so leave it a little more than it took.
    int width = (int)ceil(slab.width) + 4;
    int height = (int)ceil(slab.height) + 4;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_t *cr = draw_on(picture_format_for(path) == PICTURE_SVG
                              ? cairo_svg_surface_create_for_stream(collect, bytes, width, height)
                              : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    booklet_paint_position(cr, game, options->style, width, height);
    return finish(cr, bytes, path, error);
}

static Game *start_of(const Record *record, GError **error)
{
    Error refusal;
    Game *game = game_new(record->rules, record->setup, &refusal);
    if (!game)
        fail(error, refusal.message);
    return game;
}

static bool save_booklet(Record *const *records, size_t count, const PictureOptions *options,
                         const char *path, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_t *cr =
        draw_on(cairo_pdf_surface_create_for_stream(collect, bytes, BOOKLET_WIDTH, BOOKLET_HEIGHT));
    for (size_t i = 0; i < count; i++) {
        Game *game = start_of(records[i], error);
        if (!game) {
            cairo_destroy(cr);
            return false;
        }
        booklet_paint_game(cr, records[i], game, options);
        game_free(game);
    }
    return finish(cr, bytes, path, error);
}

bool picture_save(Record *const *records, size_t count, const PictureOptions *options,
                  const char *path, GError **error)
{
    if (count == 0)
        return fail(error, _("there is no game"));
    if (picture_format_for(path) == PICTURE_PDF)
        return save_booklet(records, count, options, path, error);
    Game *game = start_of(records[0], error);
    if (!game)
        return false;
    const RecordNode *node = records[0]->root->child;
    while (node && !game_play(game, node->move))
        node = node->child;
    bool saved = picture_save_position(game, options, path, error);
    game_free(game);
    return saved;
}
