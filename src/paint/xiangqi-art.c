#include <string.h>

#include "paint/diagram.h"
#include "paint/pictograms.h"
#include "xiangqi/xiangqi.h"

static const Rgb line_colour = 0x4A2A12;
static const Rgb moccasin = 0xFFE4B5;
static const Rgb selected_grey = 0xC9C9C9;
static const Rgb side_colours[] = {0xC21D12, 0x1B1A19};

static void read_game(const Game *game, Diagram *diagram)
{
    diagram->columns = XIANGQI_FILES;
    diagram->rows = XIANGQI_RANKS;
    memcpy(diagram->pieces, xiangqi_position(game)->board, XIANGQI_POINTS);
}

static MovePath move_path(Move move)
{
    return (MovePath){xiangqi_move_from(move), xiangqi_move_to(move)};
}

static void join(cairo_t *cr, const BoardLayout *layout, int file1, int rank1, int file2, int rank2)
{
    Spot from = layout_spot(layout, xiangqi_point(file1, rank1));
    Spot to = layout_spot(layout, xiangqi_point(file2, rank2));
    ink_line(cr, from.x, from.y, to.x, to.y);
}

// The corner ticks round the starting point of a cannon or a soldier.
static void add_position_mark(cairo_t *cr, const BoardLayout *layout, int file, int rank)
{
    Spot spot = layout_spot(layout, xiangqi_point(file, rank));
    double gap = (int)(layout->cell * 0.07 + 1);
    double arm = (int)(layout->cell * 0.14);
    for (int right = -1; right <= 1; right += 2) {
        double x = spot.x + right * gap;
        if (x < layout->corner.x || x > layout->corner.x + 8 * layout->cell)
            continue;
        for (int down = -1; down <= 1; down += 2) {
            double y = spot.y + down * gap;
            ink_line(cr, x + right * arm, y, x, y);
            cairo_line_to(cr, x, y + down * arm);
        }
    }
}

static void paint_river(cairo_t *cr, const BoardLayout *layout)
{
    bool simplified = layout->style.pieces == PIECES_SIMPLIFIED;
    const char *const words[] = {"楚", "河", simplified ? "汉" : "漢", "界"};
    static const double files[] = {1.5, 2.5, 5.5, 6.5};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ink_text(cr, words[i], FACE_BRUSH, layout->cell * 0.62,
                 layout->corner.x + files[i] * layout->cell, layout->corner.y + 4.5 * layout->cell);
}

// Each side numbers the files from its own right.
static void paint_file_numbers(cairo_t *cr, const BoardLayout *layout, bool chinese)
{
    static const char *const numerals[] = {"一", "二", "三", "四", "五", "六", "七", "八", "九"};
    double outward = layout->cell * (layout->style.flipped ? -0.65 : 0.65);
    for (int i = 0; i < XIANGQI_FILES; i++) {
        char digit[] = {(char)('1' + i), '\0'};
        Spot red = layout_spot(layout, xiangqi_point(XIANGQI_FILES - 1 - i, 0));
        Spot black = layout_spot(layout, xiangqi_point(i, XIANGQI_RANKS - 1));
        ink_text(cr, chinese ? numerals[i] : digit, chinese ? FACE_BRUSH : FACE_PLAIN,
                 layout->cell * (chinese ? 0.23 : 0.21), red.x, red.y + outward);
        ink_text(cr, digit, FACE_PLAIN, layout->cell * 0.21, black.x, black.y - outward);
    }
}

static void paint_coordinates(cairo_t *cr, const BoardLayout *layout)
{
    double size = layout->cell * 0.2;
    for (int i = 0; i < XIANGQI_RANKS; i++) {
        char letter[] = {(char)('a' + i), '\0'};
        char digit[] = {(char)('0' + i), '\0'};
        ink_text(cr, digit, FACE_PLAIN, size, layout->corner.x - 0.57 * layout->cell,
                 layout_spot(layout, xiangqi_point(0, i)).y);
        if (i < XIANGQI_FILES)
            ink_text(cr, letter, FACE_PLAIN, size, layout_spot(layout, i).x,
                     layout->corner.y + 9.65 * layout->cell);
    }
}

static void paint_lines(cairo_t *cr, const BoardLayout *layout)
{
    ink_set(cr, line_colour, 0.88);
    cairo_set_line_width(cr, layout_line_width(layout));
    for (int rank = 0; rank < XIANGQI_RANKS; rank++)
        join(cr, layout, 0, rank, 8, rank);
    for (int file = 0; file < XIANGQI_FILES; file++) {
        join(cr, layout, file, 0, file, file == 0 || file == 8 ? 5 : 4);
        join(cr, layout, file, 5, file, 9);
    }
    for (int rank = 0; rank <= 7; rank += 7) {
        join(cr, layout, 3, rank, 5, rank + 2);
        join(cr, layout, 5, rank, 3, rank + 2);
    }
    for (int file = 0; file < XIANGQI_FILES; file += 2) {
        add_position_mark(cr, layout, file, 3);
        add_position_mark(cr, layout, file, 6);
    }
    for (int file = 1; file <= 7; file += 6) {
        add_position_mark(cr, layout, file, 2);
        add_position_mark(cr, layout, file, 7);
    }
    cairo_stroke(cr);

    double gap = (int)(layout->cell * 0.07) + 1.5;
    cairo_rectangle(cr, layout->corner.x - gap, layout->corner.y - gap, 8 * layout->cell + 2 * gap,
                    9 * layout->cell + 2 * gap);
    cairo_set_line_width(cr, 2 * layout_line_width(layout));
    cairo_stroke(cr);

    bool chinese = ink_can_write_chinese();
    ink_set(cr, line_colour, 0.72);
    if (chinese)
        paint_river(cr, layout);
    ink_set(cr, line_colour, 0.9);
    if (layout->cell < 30)
        return;
    if (layout->style.coordinates)
        paint_coordinates(cr, layout);
    else
        paint_file_numbers(cr, layout, chinese && layout->style.chinese_numerals);
}

static void paint_disc(cairo_t *cr, double radius, Rgb colour)
{
    ink_round_shadow(cr, radius);
    ink_set(cr, 0x9A6A34, 1);
    ink_circle(cr, 0, radius * 0.07, radius);
    cairo_fill(cr);

    ink_set(cr, colour, 1);
    ink_circle(cr, 0, 0, radius);
    cairo_fill_preserve(cr);
    cairo_pattern_t *rim = cairo_pattern_create_radial(-radius * 0.06, -radius * 0.1, radius * 0.74,
                                                       0, 0, radius * 1.02);
    ink_add_stop(rim, 0, 0x8C5A24, 0);
    ink_add_stop(rim, 0.6, 0x8C5A24, 0.14);
    ink_add_stop(rim, 1, 0x8C5A24, 0.6);
    ink_use(cr, rim);
    cairo_fill(cr);
}

static void paint_piece(cairo_t *cr, uint8_t piece, double radius, PieceStyle style, bool selected)
{
    static const char *const characters[][2][PIECE_KIND_COUNT] = {
        [PIECES_TRADITIONAL] = {{"", "帥", "仕", "相", "傌", "俥", "炮", "兵"},
                                {"", "將", "士", "象", "馬", "車", "砲", "卒"}},
        [PIECES_SIMPLIFIED] = {{"", "帅", "仕", "相", "马", "车", "炮", "兵"},
                               {"", "将", "士", "象", "马", "车", "炮", "卒"}},
    };
    Rgb colour = side_colours[piece_side(piece)];
    paint_disc(cr, radius, selected ? selected_grey : moccasin);
    ink_set(cr, colour, 0.8);
    cairo_set_line_width(cr, radius * 0.045);
    ink_circle(cr, 0, 0, radius * 0.81);
    cairo_stroke(cr);

    ink_set(cr, colour, 1);
    if (style == PIECES_PICTORIAL || !ink_can_write_chinese()) {
        pictogram_paint(cr, piece_kind(piece), radius * 0.6);
        return;
    }
    ink_text_path(cr, characters[style][piece_side(piece)][piece_kind(piece)], FACE_BRUSH,
                  radius * 1.16, 0, 0);
    cairo_fill_preserve(cr);
    // A fuller stroke, as of a carved and inked character.
    cairo_set_line_width(cr, radius * 0.025);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

const BoardArt xiangqi_art = {
    .rules = &xiangqi_rules,
    .stride = XIANGQI_FILES,
    .side_margin = 0.68,
    .end_margin = 0.92,
    .piece_radius = 0.45,
    .wood = 0xE6B877,
    .read_game = read_game,
    .move_path = move_path,
    .paint_lines = paint_lines,
    .paint_piece = paint_piece,
};
