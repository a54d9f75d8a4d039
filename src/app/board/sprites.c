#include "app/board/sprites.h"

#include <math.h>

#include "app/shell/canvas.h"

void sprites_clear(Sprites *sprites)
{
    g_clear_object(&sprites->board);
    for (int piece = 0; piece < DIAGRAM_PIECE_CODES; piece++) {
        g_clear_object(&sprites->pieces[false][piece]);
        g_clear_object(&sprites->pieces[true][piece]);
    }
}

static bool same_look(const BoardLayout *a, const BoardLayout *b)
{
    return a->art == b->art && a->columns == b->columns && (int)a->cell == (int)b->cell &&
           a->style.pieces == b->style.pieces && a->style.flipped == b->style.flipped &&
           a->style.chinese_numerals == b->style.chinese_numerals &&
           a->style.coordinates == b->style.coordinates;
}

void sprites_prepare(Sprites *sprites, const BoardLayout *layout, int scale)
{
    if (scale != sprites->scale || !same_look(&sprites->layout, layout))
        sprites_clear(sprites);
    sprites->layout = *layout;
    sprites->scale = scale;
}

void sprites_append_board(Sprites *sprites, GtkSnapshot *snapshot)
{
    cairo_rectangle_t slab = sprites->layout.slab;
    if (!sprites->board) {
        cairo_t *cr = canvas_begin((int)slab.width, (int)slab.height, sprites->scale);
        cairo_translate(cr, -slab.x, -slab.y);
        diagram_paint_board(cr, &sprites->layout);
        sprites->board = canvas_finish(cr);
    }
    gtk_snapshot_append_texture(snapshot, sprites->board,
                                &GRAPHENE_RECT_INIT(slab.x, slab.y, slab.width, slab.height));
}

void sprites_append_piece(Sprites *sprites, GtkSnapshot *snapshot, uint8_t piece, bool selected,
                          Spot spot, double zoom)
{
    const BoardLayout *layout = &sprites->layout;
    // Points lie on half pixels, so an odd size puts the sprite on whole ones.
    double reach = ceil(layout->cell * 0.62) + 0.5;
    GdkTexture **sprite = &sprites->pieces[selected][piece];
    if (!*sprite) {
        cairo_t *cr = canvas_begin((int)(2 * reach), (int)(2 * reach), sprites->scale);
        cairo_translate(cr, reach, reach);
        layout->art->paint_piece(cr, piece, layout->cell * layout->art->piece_radius,
                                 layout->style.pieces, selected);
        *sprite = canvas_finish(cr);
    }
    reach *= zoom;
    gtk_snapshot_append_texture(
        snapshot, *sprite,
        &GRAPHENE_RECT_INIT(spot.x - reach, spot.y - reach, 2 * reach, 2 * reach));
}
