#include "app/arcade/snake/body.h"

#include <math.h>

#include "arcade/sim.h"

enum { PATCH = 8, HEAD_CELLS = 2, TAIL_CELLS = 2, GHOST = SNAKE_MAX_SNAKES };

// The part of a snake in one cell.
typedef struct {
    bool present;
    guint8 look; // The snake, or GHOST.
    guint8 entered;
    guint8 left;
} Link;

typedef struct {
    const SnakeField *field;
    Link links[SNAKE_MAX_CELLS];
} Bodies;

typedef struct {
    double x;
    double y;
} Point;

Rgb snake_body_colour(int snake)
{
    static const Rgb colours[] = {COLOUR_JADE, COLOUR_GOLD, COLOUR_INDIGO, COLOUR_BLOSSOM,
                                  0x9AA8B8};
    return colours[snake];
}

// `along` runs from 0, where the snake came into the cell, through its centre to 1.
static Point point_in(const SnakeField *field, int cell, Link link, double along)
{
    int row = cell / field->width;
    SnakeDirection way = along < 0.5 ? link.entered : link.left;
    return (Point){cell % field->width + 0.5 + snake_dx(way) * (along - 0.5),
                   row + 0.5 + snake_dy(way) * (along - 0.5)};
}

static void trace(cairo_t *cr, const SnakeField *field, int cell, Link link, double from, double to)
{
    const double stops[] = {from, CLAMP(0.5, from, to), to};
    cairo_new_sub_path(cr);
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
        Point point = point_in(field, cell, link, stops[i]);
        cairo_line_to(cr, point.x, point.y);
    }
}

// Three coats, each narrower and lighter, make the body round. Returns the coat's width, or 0 after
// the last.
static double choose_coat(cairo_t *cr, int look, int coat)
{
    static const double widths[] = {0.8, 0.66, 0.34, 0};
    Rgb colour = snake_body_colour(look);
    if (look == GHOST) {
        ink_set(cr, colour, 0.35);
        return coat == 0 ? widths[0] : 0;
    }
    ink_set(cr,
            coat == 0 ? glaze_mix(colour, COLOUR_BLACK, 0.3)
                      : glaze_mix(colour, COLOUR_WHITE, 0.18 * (coat - 1)),
            1);
    return widths[coat];
}

static void stroke_body(cairo_t *cr, int look)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    double width;
    for (int coat = 0; (width = choose_coat(cr, look, coat)) > 0; coat++) {
        cairo_set_line_width(cr, width);
        cairo_stroke_preserve(cr);
    }
    cairo_new_path(cr);
}

// Each snake has its own markings, so that they differ by more than colour.
static void draw_marking(cairo_t *cr, const SnakeField *field, int cell, Link link)
{
    static const char *const markings[SNAKE_MAX_SNAKES] = {
        "M 0 -.17 L .17 0 L 0 .17 L -.17 0 Z F", "O 0 0 .16 F", "O 0 0 .15 S",
        "M -.13 -.13 L .13 .13 M -.13 .13 L .13 -.13 S"};
    if (link.look == GHOST)
        return;
    Point centre = point_in(field, cell, link, 0.5);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_set_line_width(cr, 0.08);
    ink_set(cr, link.look % 2 ? COLOUR_LACQUER : COLOUR_PAPER, 0.7);
    glaze_figure(cr, markings[link.look]);
    cairo_restore(cr);
}

static void draw_link(cairo_t *cr, const SnakeField *field, int cell, Link link, double from,
                      double to)
{
    if (from >= to)
        return;
    trace(cr, field, cell, link, from, to);
    stroke_body(cr, link.look);
    if (from <= 0.5 && to >= 0.5)
        draw_marking(cr, field, cell, link);
}

static Link link_of(const Snake *snake, int look, int index)
{
    return (Link){true, look, snake_segment(snake, index).entered,
                  snake_segment(snake, MAX(index - 1, 0)).entered};
}

static void paint_patch(cairo_t *cr, Area area, const void *data, bool dark)
{
    const Bodies *bodies = data;
    for (int y = (int)area.y; y < area.y + area.height; y++) {
        for (int x = (int)area.x; x < area.x + area.width; x++) {
            int cell = y * bodies->field->width + x;
            if (bodies->links[cell].present)
                draw_link(cr, bodies->field, cell, bodies->links[cell], 0, 1);
        }
    }
}

static void draw_patches(Collage *collage, const Bodies *bodies, int first_slot)
{
    const SnakeField *field = bodies->field;
    for (int top = 0; top < field->height; top += PATCH) {
        for (int left = 0; left < field->width; left += PATCH) {
            Area area = {left, top, MIN(PATCH, field->width - left),
                         MIN(PATCH, field->height - top)};
            guint64 stamp = 0;
            for (int i = 0; i < area.width * area.height; i++) {
                Link link = bodies->links[(top + i / (int)area.width) * field->width + left +
                                          i % (int)area.width];
                if (link.present)
                    stamp = SIM_FOLD(stamp, i, link.look, link.entered, link.left);
            }
            if (stamp)
                collage_layer(collage, paint_patch, first_slot + top * SNAKE_MAX_SIDE + left, stamp,
                              area, bodies);
        }
    }
}

static void draw_face(cairo_t *cr, const Snake *snake, int look)
{
    Rgb colour = snake_body_colour(look);
    if (look == GHOST) {
        ink_set(cr, colour, 0.6);
        glaze_figure(cr, "O 0 0 .45 F");
        return;
    }
    cairo_set_line_width(cr, 0.07);
    ink_set(cr, COLOUR_CINNABAR, snake->alive && snake->head % 8 < 2);
    glaze_figure(cr, "M .5 0 L .76 0 L .88 -.1 M .76 0 L .88 .1 S");
    ink_set(cr, glaze_mix(colour, COLOUR_BLACK, 0.3), 1);
    glaze_figure(
        cr, "M -.45 0 Q -.45 -.52 .02 -.52 Q .58 -.44 .58 0 Q .58 .44 .02 .52 Q -.45 .52 -.45 0 F");
    ink_set(cr, glaze_mix(colour, COLOUR_WHITE, 0.12), 1);
    glaze_figure(
        cr, "M -.46 0 Q -.42 -.45 .02 -.45 Q .51 -.38 .51 0 Q .51 .38 .02 .45 Q -.42 .45 -.46 0 F");
    ink_set(cr, COLOUR_WHITE, 1);
    glaze_figure(cr, "O .1 -.23 .18 O .1 .23 .18 F");
    ink_set(cr, COLOUR_INK, 1);
    glaze_figure(cr,
                 snake->alive
                     ? "O .15 -.22 .1 O .15 .22 .1 F"
                     : "M 0 -.33 L .2 -.13 M .2 -.33 L 0 -.13 M 0 .33 L .2 .13 M .2 .33 L 0 .13 S");
}

// Places along a snake count from the centre of its head's cell (0) back towards the tail.
typedef struct {
    double front;
    double taper; // Where it starts to narrow.
    double back;
} Extent;

static Extent extent_of(const Snake *snake, int look, double phase)
{
    Extent extent = {.front = snake->head_moved ? 1 - phase : 0,
                     .back = snake->length - 1 + (snake->tail_moved ? 1 - phase : 0)};
    extent.taper =
        look == GHOST ? extent.back : MAX(extent.front, extent.back - (TAIL_CELLS - 0.5));
    return extent;
}

static void draw_taper(cairo_t *cr, const SnakeField *field, const Snake *snake, int look,
                       Extent extent)
{
    enum { DISCS = 14 };
    double width;
    for (int coat = 0; (width = choose_coat(cr, look, coat)) > 0; coat++) {
        for (int i = 0; i <= DISCS; i++) {
            double part = (double)i / DISCS;
            double place = extent.taper + (extent.back - extent.taper) * part;
            int index = (int)lround(place);
            Point at = point_in(field, snake_segment(snake, index).cell,
                                link_of(snake, look, index), index + 0.5 - place);
            ink_circle(cr, at.x, at.y, width / 2 * (1 - 0.6 * part * part));
        }
        cairo_fill(cr);
    }
}

static void draw_tail(Collage *collage, const SnakeField *field, const Snake *snake, int look,
                      Extent extent)
{
    // In two parts if the tail is going round an edge or through a portal.
    Point drawn = {-SNAKE_MAX_SIDE, 0};
    for (int i = (int)lround(extent.back); i >= (int)lround(extent.taper) && look != GHOST; i--) {
        Point centre = point_in(field, snake_segment(snake, i).cell, link_of(snake, look, i), 0.5);
        if (fabs(centre.x - drawn.x) + fabs(centre.y - drawn.y) <= TAIL_CELLS)
            continue;
        cairo_t *cr = collage_sketch(collage, area_around(centre.x, centre.y, TAIL_CELLS + 1));
        draw_taper(cr, field, snake, look, extent);
        cairo_destroy(cr);
        drawn = centre;
    }
}

static void draw_end(Collage *collage, const SnakeField *field, const Snake *snake, int look,
                     int index, Extent extent)
{
    int cell = snake_segment(snake, index).cell;
    Link link = link_of(snake, look, index);
    Point centre = point_in(field, cell, link, 0.5);
    cairo_t *cr = collage_sketch(collage, area_around(centre.x, centre.y, 0.5));
    draw_link(cr, field, cell, link, MAX(index + 0.5 - extent.taper, 0),
              MIN(index + 0.5 - extent.front, 1));
    cairo_destroy(cr);
}

static void draw_head(Collage *collage, const SnakeField *field, const Snake *snake, int look,
                      double front)
{
    int index = front > 0.5;
    Link link = link_of(snake, look, index);
    Point at = point_in(field, snake_segment(snake, index).cell, link, index + 0.5 - front);
    // The head swings round during the first part of a step.
    int turn = ((int)snake_heading(snake) - snake_segment(snake, 1).entered + 5) % 4 - 1;
    double quarter_turns = (int)snake_heading(snake) - 1 - turn * MAX(0, 2.5 * front - 1.5);
    cairo_t *cr = collage_sketch(collage, area_around(at.x, at.y, 1));
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, quarter_turns * G_PI_2);
    draw_face(cr, snake, look);
    cairo_destroy(cr);
}

static void draw_snakes(Collage *collage, const SnakeField *field, int count, int first_look,
                        double phase)
{
    Bodies bodies = {.field = field};
    for (int i = 0; i < count; i++) {
        const Snake *snake = &field->snakes[i];
        int look = first_look + i;
        if (snake->length == 0)
            continue;
        Extent extent = extent_of(snake, look, phase);
        draw_tail(collage, field, snake, look, extent);
        for (int index = 0; index < snake->length + snake->tail_moved; index++) {
            if (index < HEAD_CELLS || index >= snake->length - TAIL_CELLS)
                draw_end(collage, field, snake, look, index, extent);
            else
                bodies.links[snake_segment(snake, index).cell] = link_of(snake, look, index);
        }
    }
    draw_patches(collage, &bodies, first_look * SNAKE_MAX_CELLS);
    for (int i = 0; i < count; i++) {
        const Snake *snake = &field->snakes[i];
        if (snake->length > 0)
            draw_head(collage, field, snake, first_look + i,
                      extent_of(snake, first_look + i, phase).front);
    }
}

void snake_body_draw(Collage *collage, const SnakeField *field, double phase)
{
    draw_snakes(collage, field, field->snake_count, 0, phase);
}

void snake_body_draw_ghost(Collage *collage, const SnakeField *field, double phase)
{
    draw_snakes(collage, field, 1, GHOST, phase);
}
