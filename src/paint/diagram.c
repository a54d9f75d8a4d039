#include "paint/diagram.h"

#include <glib.h>
#include <math.h>

#include "paint/wood.h"

const BoardArt *board_art_for(const Rules *rules)
{
    return rules == gomoku_art.rules ? &gomoku_art : &xiangqi_art;
}

Diagram diagram_of_game(const Game *game)
{
    Diagram diagram = {.art = board_art_for(game->rules)};
    diagram.art->read_game(game, &diagram);
    return diagram;
}

BoardLayout layout_fit(const Diagram *diagram, BoardStyle style, double width, double height)
{
    const BoardArt *art = diagram->art;
    double across = diagram->columns - 1 + 2 * art->side_margin;
    double down = diagram->rows - 1 + 2 * art->end_margin;
    double cell = fmax(1, floor(fmin((width - 1) / across, (height - 1) / down)));
    Spot corner = {floor((width - (diagram->columns - 1) * cell) / 2) + 0.5,
                   floor((height - (diagram->rows - 1) * cell) / 2) + 0.5};
    double side = floor(art->side_margin * cell - 0.5) + 0.5;
    double end = floor(art->end_margin * cell - 0.5) + 0.5;
    return (BoardLayout){
        .art = art,
        .columns = diagram->columns,
        .rows = diagram->rows,
        .style = style,
        .cell = cell,
        .corner = corner,
        .slab = {corner.x - side, corner.y - end, (diagram->columns - 1) * cell + 2 * side,
                 (diagram->rows - 1) * cell + 2 * end},
    };
}

Spot layout_spot(const BoardLayout *layout, int point)
{
    int column = point % layout->art->stride;
    int row = point / layout->art->stride;
    int right = layout->style.flipped ? layout->columns - 1 - column : column;
    int down = layout->style.flipped ? row : layout->rows - 1 - row;
    return (Spot){layout->corner.x + right * layout->cell, layout->corner.y + down * layout->cell};
}

int layout_point_at(const BoardLayout *layout, Spot spot)
{
    int right = (int)floor((spot.x - layout->corner.x) / layout->cell + 0.5);
    int down = (int)floor((spot.y - layout->corner.y) / layout->cell + 0.5);
    if (right < 0 || right >= layout->columns || down < 0 || down >= layout->rows)
        return POINT_NONE;
    if (layout->style.flipped)
        return down * layout->art->stride + layout->columns - 1 - right;
    return (layout->rows - 1 - down) * layout->art->stride + right;
}

int layout_step(const BoardLayout *layout, int point, int right, int down)
{
    int sign = layout->style.flipped ? -1 : 1;
    int column = CLAMP(point % layout->art->stride + sign * right, 0, layout->columns - 1);
    int row = CLAMP(point / layout->art->stride - sign * down, 0, layout->rows - 1);
    return row * layout->art->stride + column;
}

double layout_line_width(const BoardLayout *layout)
{
    return layout->cell < 20 ? 0.6 : layout->cell < 110 ? 1 : 3;
}

void diagram_paint_board(cairo_t *cr, const BoardLayout *layout)
{
    cairo_save(cr);
    wood_paint_slab(cr, layout->slab.x, layout->slab.y, layout->slab.width, layout->slab.height,
                    layout->art->wood);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    layout->art->paint_lines(cr, layout);
    cairo_restore(cr);
}

void diagram_paint_piece(cairo_t *cr, const BoardLayout *layout, uint8_t piece, Spot spot)
{
    cairo_save(cr);
    cairo_translate(cr, spot.x, spot.y);
    layout->art->paint_piece(cr, piece, layout->cell * layout->art->piece_radius,
                             layout->style.pieces, false);
    cairo_restore(cr);
}

void diagram_paint(cairo_t *cr, const Diagram *diagram, const BoardLayout *layout)
{
    diagram_paint_board(cr, layout);
    for (int point = 0; point < DIAGRAM_POINTS; point++) {
        if (diagram->pieces[point])
            diagram_paint_piece(cr, layout, diagram->pieces[point], layout_spot(layout, point));
    }
}
