#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "base/rng.h"
#include "gomoku/gomoku.h"
#include "paint/picture.h"
#include "xiangqi/xiangqi.h"

static Game *random_game(Rng *rng, const Rules *rules, const char *setup, int plies)
{
    Game *game = game_new(rules, setup, NULL);
    Move moves[RULES_MAX_MOVES];
    for (size_t count; plies-- > 0 && (count = game_legal_moves(game, moves)) > 0;)
        game_play(game, moves[rng_below(rng, (uint32_t)count)]);
    return game;
}

static void check_layout(const Diagram *diagram, bool flipped, int width, int height, Rng *rng)
{
    BoardLayout layout = layout_fit(diagram, (BoardStyle){.flipped = flipped}, width, height);
    g_assert_cmpfloat(layout.slab.x, >=, 0);
    g_assert_cmpfloat(layout.slab.y, >=, 0);
    g_assert_cmpfloat(layout.slab.x + layout.slab.width, <=, width);
    g_assert_cmpfloat(layout.slab.y + layout.slab.height, <=, height);
    g_assert_cmpfloat(layout.slab.x, ==, floor(layout.slab.x));
    g_assert_cmpint(layout_point_at(&layout, (Spot){layout.slab.x, layout.slab.y}), ==, POINT_NONE);

    int point = (int)rng_below(rng, diagram->rows) * diagram->art->stride +
                (int)rng_below(rng, diagram->columns);
    Spot spot = layout_spot(&layout, point);
    Spot near = {spot.x + (rng_unit(rng) - 0.5) * 0.98 * layout.cell,
                 spot.y + (rng_unit(rng) - 0.5) * 0.98 * layout.cell};
    g_assert_cmpint(layout_point_at(&layout, near), ==, point);

    int beside = layout_point_at(&layout, (Spot){spot.x + layout.cell, spot.y});
    g_assert_cmpint(layout_step(&layout, point, 1, 0), ==, beside == POINT_NONE ? point : beside);
    int above = layout_point_at(&layout, (Spot){spot.x, spot.y - layout.cell});
    g_assert_cmpint(layout_step(&layout, point, 0, -1), ==, above == POINT_NONE ? point : above);
}

static void test_layouts_fit_and_invert(void)
{
    Rng rng = rng_from_seed(5);
    for (int i = 0; i < 5000; i++) {
        int size = GOMOKU_MIN_SIZE + (int)rng_below(&rng, GOMOKU_MAX_SIZE - GOMOKU_MIN_SIZE + 1);
        Diagram diagram =
            i % 2 ? (Diagram){.art = &gomoku_art, .columns = size, .rows = size}
                  : (Diagram){.art = &xiangqi_art, .columns = XIANGQI_FILES, .rows = XIANGQI_RANKS};
        check_layout(&diagram, rng_below(&rng, 2), 150 + (int)rng_below(&rng, 2000),
                     150 + (int)rng_below(&rng, 2000), &rng);
    }
}

static GBytes *piece_pixels(uint8_t piece, PieceStyle style)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 64);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, 32, 32);
    xiangqi_art.paint_piece(cr, piece, 26, style, false);
    cairo_destroy(cr);
    GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface), sizeof(uint32_t) * 64 * 64);
    cairo_surface_destroy(surface);
    return pixels;
}

static void test_every_piece_looks_different(void)
{
    for (PieceStyle style = PIECES_TRADITIONAL; style <= PIECES_PICTORIAL; style++) {
        g_autoptr(GHashTable) seen =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        for (PieceKind kind = PIECE_GENERAL; kind < PIECE_KIND_COUNT; kind++) {
            g_assert_true(g_hash_table_add(seen, piece_pixels(piece_of(SIDE_FIRST, kind), style)));
            g_assert_true(g_hash_table_add(seen, piece_pixels(piece_of(SIDE_SECOND, kind), style)));
        }
    }
}

static char *saved_picture(Record *record, const char *name)
{
    g_autofree char *folder = g_dir_make_tmp("pictures-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    picture_save(&record, 1, &(PictureOptions){.notation = NOTATION_CHINESE}, path, &error);
    g_assert_no_error(error);
    char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_remove(path);
    g_rmdir(folder);
    return contents;
}

static void test_pictures_are_written(void)
{
    Rng rng = rng_from_seed(6);
    for (int i = 0; i < 2; i++) {
        Game *game = random_game(&rng, i ? &gomoku_rules : &xiangqi_rules, "", 24);
        Record *record = record_from_game(game);
        record_set_player(record, SIDE_FIRST, "<b>胡荣华 & co");
        record_set_comment(record->root->child, "</svg> %s\n第二行");
        g_autofree char *png = saved_picture(record, "board.PNG");
        g_autofree char *svg = saved_picture(record, "board.svg");
        g_autofree char *pdf = saved_picture(record, "game.pdf");
        g_assert_true(g_str_has_prefix(png, "\x89PNG"));
        g_assert_nonnull(strstr(svg, "</svg>"));
        g_assert_true(g_str_has_prefix(pdf, "%PDF"));

        g_autoptr(GError) error = NULL;
        g_assert_false(
            picture_save(&record, 1, &(PictureOptions){0}, "/no/such/folder/board.png", &error));
        g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
        record_free(record);
        game_free(game);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/paint/layouts-fit-and-invert", test_layouts_fit_and_invert);
    g_test_add_func("/paint/every-piece-looks-different", test_every_piece_looks_different);
    g_test_add_func("/paint/pictures-are-written", test_pictures_are_written);
    return g_test_run();
}
