#include <stdio.h>
#include <string.h>

#include "gomoku/gomoku.h"
#include "paint/diagram.h"

static const Rgb line_colour = 0x3A2410;

static void read_game(const Game *game, Diagram *diagram)
{
    const GomokuBoard *board = gomoku_board(game);
    diagram->columns = diagram->rows = board->size;
    memcpy(diagram->pieces, board->stones, sizeof board->stones);
}

static MovePath move_path(Move move)
{
    return (MovePath){POINT_NONE, gomoku_move_point(move)};
}

static void paint_stars(cairo_t *cr, const BoardLayout *layout)
{
    int size = layout->columns;
    int near = size < 13 ? 2 : 3;
    int far = size - 1 - near;
    int stars[] = {gomoku_point(near, near), gomoku_point(near, far), gomoku_point(far, near),
                   gomoku_point(far, far), gomoku_point(size / 2, size / 2)};
    for (size_t i = 0; i < COUNT_OF(stars) - (size % 2 == 0); i++) {
        Spot spot = layout_spot(layout, stars[i]);
        ink_circle(cr, spot.x, spot.y, layout->cell * 0.095);
    }
    cairo_fill(cr);
}

static void paint_labels(cairo_t *cr, const BoardLayout *layout)
{
    double gap = layout->cell * 0.74;
    double bottom = layout->corner.y + (layout->rows - 1) * layout->cell;
    for (int i = 0; i < layout->columns; i++) {
        Spot spot = layout_spot(layout, gomoku_point(i, i));
        char letter[] = {(char)('a' + i), '\0'};
        char number[12];
        snprintf(number, sizeof number, "%d", i + 1);
        ink_text(cr, letter, FACE_PLAIN, layout->cell * 0.33, spot.x, bottom + gap * 0.88);
        ink_text(cr, number, FACE_PLAIN, layout->cell * 0.31, layout->corner.x - gap, spot.y);
    }
}

static void paint_lines(cairo_t *cr, const BoardLayout *layout)
{
    Spot corner = layout->corner;
    double span = (layout->columns - 1) * layout->cell;
    ink_set(cr, line_colour, 0.78);
    cairo_set_line_width(cr, layout_line_width(layout));
    for (int i = 1; i < layout->columns - 1; i++) {
        double offset = i * layout->cell;
        ink_line(cr, corner.x + offset, corner.y, corner.x + offset, corner.y + span);
        ink_line(cr, corner.x, corner.y + offset, corner.x + span, corner.y + offset);
    }
    cairo_stroke(cr);

    ink_set(cr, line_colour, 0.92);
    cairo_set_line_width(cr, 2 * layout_line_width(layout));
    cairo_rectangle(cr, corner.x - 0.5, corner.y - 0.5, span + 1, span + 1);
    cairo_stroke(cr);
    paint_stars(cr, layout);
    if (layout->cell >= 18)
        paint_labels(cr, layout);
}

static void paint_piece(cairo_t *cr, uint8_t stone, double radius, PieceStyle style, bool selected)
{
    ink_round_shadow(cr, radius);
    cairo_pattern_t *shade =
        cairo_pattern_create_radial(-radius * 0.36, -radius * 0.42, radius * 0.04, -radius * 0.08,
                                    -radius * 0.1, radius * 1.14);
    if (stone == STONE_BLACK) {
        ink_add_stop(shade, 0, 0x85888E, 1);
        ink_add_stop(shade, 0.3, 0x37393D, 1);
        ink_add_stop(shade, 0.75, 0x111214, 1);
        ink_add_stop(shade, 1, 0x060607, 1);
    } else {
        ink_add_stop(shade, 0, 0xFFFFFF, 1);
        ink_add_stop(shade, 0.5, 0xF5F3EC, 1);
        ink_add_stop(shade, 0.85, 0xD9D4C7, 1);
        ink_add_stop(shade, 1, 0xB3AC9C, 1);
    }
    ink_use(cr, shade);
    ink_circle(cr, 0, 0, radius);
    cairo_fill(cr);
}

const BoardArt gomoku_art = {
    .rules = &gomoku_rules,
    .stride = GOMOKU_MAX_SIZE,
    .side_margin = 1.08,
    .end_margin = 1.08,
    .piece_radius = 0.47,
    .wood = 0xEDC582,
    .read_game = read_game,
    .move_path = move_path,
    .paint_lines = paint_lines,
    .paint_piece = paint_piece,
};
