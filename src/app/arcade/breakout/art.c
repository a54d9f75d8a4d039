#include "app/arcade/breakout/art.h"

#include <math.h>

#include "breakout/bonuses.h"
#include "breakout/bricks.h"

static void draw_ridge(cairo_t *cr, double base, double height, double seed, Rgb top, Rgb foot)
{
    cairo_move_to(cr, 0, ART_HEIGHT);
    for (int x = 0; x <= ART_WIDTH; x += 4) {
        double peaks =
            pow(fabs(sin(x * 0.011 + seed)), 2.2) * (0.65 + 0.35 * sin(x * 0.0063 + 3 * seed));
        cairo_line_to(
            cr, x, base - height * (peaks + 0.12 * sin(x * 0.047 + seed) + 0.03 * sin(x * 0.13)));
    }
    cairo_line_to(cr, ART_WIDTH, ART_HEIGHT);
    glaze_shade(cr, base - height, top, base + 50, foot);
    cairo_fill(cr);
}

static void draw_pavilion(cairo_t *cr, Rgb colour, bool dark)
{
    cairo_save(cr);
    cairo_translate(cr, 96, 432);
    ink_set(cr, colour, 1);
    glaze_figure(cr, "M -34 -22 Q -12 -22 0 -42 Q 12 -22 34 -22 L 22 -16 L -22 -16 F "
                     "M -17 -17 L -14 -17 L -14 4 L -17 4 F M 17 -17 L 14 -17 L 14 4 L 17 4 F "
                     "M -96 70 L -96 26 Q -50 0 -24 2 L 26 2 Q 70 30 150 70 F");
    if (dark)
        glaze_glow(cr, 0, -8, 26, COLOUR_GOLD, 0.4);
    cairo_restore(cr);
}

void art_backdrop(cairo_t *cr, Area area, const void *unused, bool dark)
{
    Rgb horizon = dark ? 0x33222C : 0xF3E3C2;
    Rgb hills = dark ? 0x141826 : 0x8FA39A;
    glaze_shade(cr, 0, dark ? 0x0F1424 : 0xFAF3E1, ART_HEIGHT * 0.8, horizon);
    cairo_paint(cr);
    Rng rng = rng_from_seed(7);
    for (int i = 0; dark && i < 70; i++) {
        ink_set(cr, COLOUR_PAPER, 0.1 + 0.3 * rng_unit(&rng));
        double x = rng_unit(&rng) * ART_WIDTH;
        ink_circle(cr, x, rng_unit(&rng) * 330, 0.8);
        cairo_fill(cr);
    }
    glaze_glow(cr, 640, 300, 150, dark ? COLOUR_GOLD : COLOUR_CINNABAR, dark ? 0.16 : 0.08);
    ink_set(cr, dark ? 0xF7DFA5 : COLOUR_CINNABAR, dark ? 0.26 : 0.2);
    glaze_figure(cr, "O 640 300 40 F");
    draw_ridge(cr, 400, 120, 0.9, glaze_mix(hills, horizon, 0.55), horizon);
    draw_ridge(cr, 450, 100, 2.3, glaze_mix(hills, horizon, 0.25), glaze_mix(hills, horizon, 0.8));
    draw_pavilion(cr, glaze_mix(hills, horizon, dark ? 0 : 0.25), dark);
}

Rgb art_brick_colour(BrickKind kind, int colour, int hits)
{
    static const Rgb plain[BRICK_COLOURS] = {COLOUR_CINNABAR, COLOUR_GOLD,   COLOUR_JADE,
                                             COLOUR_SKY,      COLOUR_INDIGO, COLOUR_PLUM,
                                             COLOUR_BLOSSOM,  COLOUR_TEA};
    static const Rgb strong[] = {0xE9DFC8, 0xCDA877, 0xA9713F, 0x7C4630};
    static const Rgb others[] = {
        [BRICK_WALL] = 0x503629,    [BRICK_STONE] = COLOUR_SLATE, [BRICK_CHAOS] = 0x666085,
        [BRICK_HEALING] = 0x7FCDB0, [BRICK_EXPLOSIVE] = 0xA81F1F, [BRICK_GROWING] = 0x557F2F};
    if (kind == BRICK_PLAIN)
        return plain[colour];
    return kind == BRICK_STRONG ? strong[CLAMP(hits, 1, 4) - 1] : others[kind];
}

static void draw_emblem(cairo_t *cr, const Brick *brick)
{
    static const struct {
        Rgb colour;
        const char *figure;
    } emblems[] = {
        [BRICK_WALL] = {0x8A6A4A, "M -25 -6 L 25 6 M -25 6 L 25 -6 S O -24 0 1.5 O 24 0 1.5 F"},
        [BRICK_STONE] =
            {0x3C4048,
             "M -27 0 L 27 0 M -9 0 L -9 -8 M 12 0 L 12 -8 M 2 0 L 2 8 M -18 0 L -18 8 S"},
        [BRICK_CHAOS] = {0xDCD5F5, "M -20 3 L -13 -4 L -7 4 L 0 -4 L 7 4 L 13 -4 L 20 3 S"},
        [BRICK_HEALING] = {0x14573F, "M -23 5 Q -23 -6 -11 -5 Q -11 6 -23 5 F"},
        [BRICK_EXPLOSIVE] =
            {COLOUR_GOLD, "M 0 -8 L 2.5 -3 L 9 -5 L 5 0 L 9 5 L 2.5 3 L 0 8 L -2.5 3 L -9 5 L -5 0 "
                          "L -9 -5 L -2.5 -3 F M -21 -7 L -21 7 M 21 -7 L 21 7 S"},
        [BRICK_GROWING] =
            {0xE6F5B8,
             "O 0 0 2.6 O -9 0 2 O 9 0 2 O 0 -5.5 1.6 O 0 5.5 1.6 O -16 0 1.3 O 16 0 1.3 F"},
    };
    cairo_set_line_width(cr, 1.4);
    if (emblems[brick->kind].figure) {
        ink_set(cr, emblems[brick->kind].colour, 1);
        glaze_figure(cr, emblems[brick->kind].figure);
    }
    if (brick->kind != BRICK_STRONG && brick->kind != BRICK_HEALING)
        return;
    // A stud for each hit that is left, and a hole for each that is spent.
    for (int i = 0; i < brick->full_hits; i++) {
        double x = (i - (brick->full_hits - 1) / 2.0) * 9 + (brick->kind == BRICK_HEALING ? 6 : 0);
        ink_set(cr, COLOUR_INK, i < brick->hits ? 0.7 : 0.3);
        ink_circle(cr, x, 0.3, i < brick->hits ? 3.2 : 1.6);
        cairo_fill(cr);
        if (i < brick->hits)
            glaze_bead(cr, x, 0, 2.5, 0xFFE39A);
    }
}

void art_brick(cairo_t *cr, Area area, const Brick *brick)
{
    Rgb colour = art_brick_colour(brick->kind, brick->colour, brick->hits);
    if (brick->fuse)
        colour = glaze_mix(colour, 0xFFF0B0, 0.7);
    bool glazed = brick_is_breakable(brick->kind);
    double gap = glazed ? 1 : 0.3;
    double radius = brick->grown ? 8 : (glazed ? 3.5 : 1);
    double width = area.width - 2 * gap;
    double height = area.height - 2 * gap;
    cairo_save(cr);
    cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
    ink_set(cr, glaze_mix(colour, COLOUR_BLACK, 0.42), 1);
    ink_rounded_rectangle(cr, -width / 2, -height / 2, width, height, radius);
    cairo_fill(cr);
    glaze_shade(cr, -height / 2, glaze_mix(colour, COLOUR_WHITE, 0.2), height / 2,
                glaze_mix(colour, COLOUR_BLACK, 0.1));
    ink_rounded_rectangle(cr, -width / 2 + 0.8, -height / 2 + 0.7, width - 1.6, height - 2.6,
                          radius - 0.7);
    cairo_fill(cr);
    ink_set(cr, COLOUR_WHITE, glazed ? 0.35 : 0.1);
    ink_rounded_rectangle(cr, -width / 2 + 4, -height / 2 + 2, width - 8, 1.6, 0.8);
    cairo_fill(cr);
    draw_emblem(cr, brick);
    cairo_restore(cr);
}

Rgb art_bonus_colour(Bonus bonus)
{
    static const Rgb colours[] = {
        [BONUS_HELPS] = 0x11866C, [BONUS_HARMS] = 0xC93317, [BONUS_GAMBLES] = COLOUR_PLUM};
    return bonus_info(bonus)->points ? COLOUR_GOLD : colours[bonus_info(bonus)->nature];
}

static const char *const icons[BONUS_KINDS] = {
    [BONUS_GOLD_SHOWER] = "O -5 -3 2.6 O 5 -3 2.6 O 0 4.5 2.6 F M 0 -7 L 0 -2 S",
    [BONUS_LONGER] = "M -8 0 L 8 0 M -4 -4 L -8 0 L -4 4 M 4 -4 L 8 0 L 4 4 S",
    [BONUS_SHORTER] = "M -9 0 L -2 0 L -6 -4 M -2 0 L -6 4 M 9 0 L 2 0 L 6 -4 M 2 0 L 6 4 S",
    [BONUS_LIFE] = "M 0 8 Q -12 -1 -6 -6 Q -2 -8 0 -3 Q 2 -8 6 -6 Q 12 -1 0 8 F",
    [BONUS_STICKY] = "M 0 -8 Q 8 3 4 6 Q 0 9 -4 6 Q -8 3 0 -8 F",
    [BONUS_ENERGY] = "M 3 -9 L -6 1.5 L -1 1.5 L -3 9 L 6 -2 L 1 -2 F",
    [BONUS_EXTRA_BALL] = "O -4.5 2 4 O 4.5 -2 4 F",
    [BONUS_FLOOR] = "M -8 5 L 8 5 M -5 -5 L 0 2 L 5 -5 S",
    [BONUS_FREEZE] = "M 0 -7 L 0 7 M -6 -3.5 L 6 3.5 M -6 3.5 L 6 -3.5 S",
    [BONUS_GUN] = "M 0 7 L 0 -3 M -6 7 L 6 7 S M 0 -9 L 5 -2 L -5 -2 F",
    [BONUS_RANDOM] = "M -4 -4 Q -3 -8 1 -7 Q 7 -5 2 -1 Q 0 0 0 2.5 S O 0 7 1.5 F",
    [BONUS_FAST] = "M -7 -5 L 0 0 L -7 5 F M 1 -5 L 8 0 L 1 5 F",
    [BONUS_SLOW] = "M -5 -7 L 5 -7 L -5 7 L 5 7 Z S",
    [BONUS_JOKER] = ("M 0 -9 L 2.4 -3 L 8.6 -2.8 L 3.8 1.2 L 5.3 7.3 L 0 4 L -5.3 7.3 L -3.8 1.2 L "
                     "-8.6 -2.8 L -2.4 -3 F"),
    [BONUS_DARKNESS] = "M 2 -7.5 Q -7 -6 -6 1 Q -3 10 6.5 4.5 Q -4 3 2 -7.5 F",
    [BONUS_CHAOS] = "M -8 3 L -4 -4 L -1 5 L 3 -6 L 5 3 L 8 -1 S",
    [BONUS_GHOST] = "M -5 6 L -5 -2 Q 0 -11 5 -2 L 5 6 L 2.5 4 L 0 6 L -2.5 4 Z S",
    [BONUS_DISABLE] = "O 0 0 7 M -5 5 L 5 -5 S",
    [BONUS_MORE_TIME] = "O 0 0 7 M 0 -4 L 0 0 L 3 2 S",
    [BONUS_EXPLOSIVE] = "O -1 2 5.5 F M 2 -2 L 5 -6 L 8 -6 S",
    [BONUS_MAGNET] = "M -5 -6 L -5 1 Q -5 6 0 6 Q 5 6 5 1 L 5 -6 M -7 -6 L -3 -6 M 3 -6 L 7 -6 S",
    [BONUS_PENALTY_MAGNET] =
        "M -4 5 L -4 -1 Q -4 -6 0 -6 Q 4 -6 4 -1 L 4 5 M -6 5 L -2 5 M 2 5 L 6 5 S",
    [BONUS_WEAK] = "O 0 0 6 M 1 -6 L -2 -1 L 2 1 L -1 6 S",
};

// The outline tells what sort of thing it is, even to those who cannot tell the colours apart.
void art_bonus(cairo_t *cr, int bonus, bool dark)
{
    static const char *const points[] = {"200", "500", "1k", "2k", "5k", "10k"};
    static const char *const outlines[] = {
        [BONUS_HELPS] = "O 0 0 13",
        [BONUS_HARMS] =
            ("M -16 0 L -9 -6 L -9 -11 L -4 -10 L 0 -15 L 4 -10 L 9 -11 L 9 -6 L 16 0 L 9 6 L 9 11 "
             "L 4 10 L 0 15 L -4 10 L -9 11 L -9 6 Z"),
        [BONUS_GAMBLES] = "M -11 -11 L 11 -11 L 11 11 L -11 11 Z"};
    bool coin = bonus_info(bonus)->points > 0;
    Rgb colour = art_bonus_colour(bonus);
    glaze_figure(cr, coin ? "O 0 0 11" : outlines[bonus_info(bonus)->nature]);
    glaze_shade(cr, -13, glaze_mix(colour, COLOUR_WHITE, 0.2), 13,
                glaze_mix(colour, COLOUR_BLACK, 0.15));
    cairo_fill_preserve(cr);
    ink_set(cr, glaze_mix(colour, dark ? COLOUR_WHITE : COLOUR_BLACK, 0.55), 1);
    cairo_set_line_width(cr, 1.4);
    cairo_stroke(cr);
    ink_set(cr, coin ? COLOUR_LACQUER : COLOUR_WHITE, 1);
    cairo_set_line_width(cr, 2);
    if (coin)
        ink_text(cr, points[bonus], FACE_BOLD, strlen(points[bonus]) > 2 ? 8.5 : 11, 0, 0);
    else
        glaze_figure(cr, icons[bonus]);
}

void art_small_bonus(cairo_t *cr, int bonus, bool dark)
{
    cairo_scale(cr, 0.55, 0.55);
    art_bonus(cr, bonus, dark);
}

Area art_cell(const BrickWall *wall, int cell)
{
    Box box = bricks_box(wall, cell);
    return (Area){(double)box.left / PIXEL, (double)box.top / PIXEL,
                  (double)wall->cell_width / PIXEL, (double)wall->cell_height / PIXEL};
}
