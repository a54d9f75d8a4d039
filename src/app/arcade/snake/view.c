#include "app/arcade/snake/view.h"

#include <math.h>

#include "app/arcade/snake/body.h"

enum { HINT_STEPS = 120, PERSIMMON = 0xF0762B };

static void paint_ground(cairo_t *cr, Area area, const void *data, bool dark)
{
    const SnakeField *field = data;
    glaze_shade(cr, 0, dark ? 0x16242A : 0xF6EDD5, area.height, dark ? 0x1B211E : 0xE9E2C0);
    cairo_paint(cr);
    glaze_glow(cr, area.width / 2, area.height * 0.35, MAX(area.width, area.height) * 0.7,
               dark ? COLOUR_GOLD : COLOUR_WHITE, dark ? 0.09 : 0.5);
    double pixel = 1;
    double unused = 0;
    cairo_device_to_user_distance(cr, &pixel, &unused);
    for (int x = 1; x < field->width; x++)
        cairo_rectangle(cr, x, 0, pixel, area.height);
    for (int y = 1; y < field->height; y++)
        cairo_rectangle(cr, 0, y, area.width, pixel);
    ink_set(cr, dark ? 0xCFE3D0 : 0x6B5A33, dark ? 0.08 : 0.14);
    cairo_fill(cr);
    if (field->wraps) { // A dashed edge can be crossed.
        cairo_rectangle(cr, 0, 0, area.width, area.height);
        cairo_set_dash(cr, (double[]){0.5, 0.5}, 2, 0.75);
        cairo_set_line_width(cr, 0.3);
        ink_set(cr, COLOUR_SKY, 0.8);
        cairo_stroke(cr);
    }
}

static void paint_wall(cairo_t *cr, bool dark)
{
    Rgb stone = dark ? 0x68707C : 0x77777A;
    ink_set(cr, glaze_mix(stone, COLOUR_BLACK, 0.45), 1);
    cairo_rectangle(cr, -0.5, -0.5, 1, 1);
    cairo_fill(cr);
    glaze_shade(cr, -0.5, glaze_mix(stone, COLOUR_WHITE, 0.2), 0.5, stone);
    ink_rounded_rectangle(cr, -0.46, -0.46, 0.92, 0.42, 0.08);
    ink_rounded_rectangle(cr, -0.46, 0.03, 0.43, 0.42, 0.08);
    ink_rounded_rectangle(cr, 0.04, 0.03, 0.42, 0.42, 0.08);
    cairo_fill(cr);
}

static void paint_toadstool(cairo_t *cr, bool dark)
{
    ink_set(cr, dark ? COLOUR_PAPER : 0xA8987A, 1);
    glaze_figure(cr, "M -.12 0 L -.17 .46 L .17 .46 L .12 0 F");
    glaze_shade(cr, -0.5, glaze_mix(COLOUR_PLUM, COLOUR_WHITE, 0.2), 0.2, COLOUR_PLUM);
    glaze_figure(cr, "M -.5 .1 Q -.42 -.46 0 -.46 Q .42 -.46 .5 .1 Z F");
    ink_set(cr, COLOUR_WHITE, 0.9);
    glaze_figure(cr, "O -.22 -.1 .08 O .04 -.28 .07 O .25 -.06 .07 F");
}

// One pair is round and the other square.
static void paint_portal(cairo_t *cr, int pair)
{
    Rgb colour = pair ? COLOUR_BLOSSOM : COLOUR_SKY;
    const char *shape = pair ? "M -.42 -.42 L .42 -.42 L .42 .42 L -.42 .42 Z" : "O 0 0 .48";
    glaze_glow(cr, 0, 0, 1.3, colour, 0.6);
    glaze_figure(cr, shape);
    ink_set(cr, 0x15122A, 1);
    cairo_fill_preserve(cr);
    ink_set(cr, colour, 1);
    cairo_set_line_width(cr, 0.15);
    cairo_stroke(cr);
    cairo_set_line_width(cr, 0.07);
    glaze_figure(cr, "M 0 0 Q .14 -.02 .08 .12 Q -.2 .2 -.18 -.06 Q -.06 -.32 .24 -.16 S");
}

static void paint_obstacles(cairo_t *cr, Area area, const void *data, bool dark)
{
    const SnakeField *field = data;
    for (int y = MAX(0, (int)area.y - 1); y < MIN(field->height, area.y + area.height + 1); y++) {
        for (int x = 0; x < field->width; x++) {
            int cell = y * field->width + x;
            cairo_save(cr);
            cairo_translate(cr, x + 0.5, y + 0.5);
            if (field->tiles[cell] == TILE_WALL)
                paint_wall(cr, dark);
            else if (field->tiles[cell] == TILE_POISON)
                paint_toadstool(cr, dark);
            else if (field->tiles[cell] == TILE_PORTAL)
                paint_portal(cr, cell == field->portals[2] || cell == field->portals[3]);
            cairo_restore(cr);
        }
    }
}

// In bands, so that a new wall does not repaint them all.
static void draw_obstacles(Collage *collage, const SnakeField *field)
{
    enum { BAND = 4 };
    for (int top = 0; top < field->height; top += BAND) {
        guint64 stamp = 0;
        int end = MIN(field->height, top + BAND + 1) * field->width;
        for (int cell = MAX(0, top - 1) * field->width; cell < end; cell++) {
            if (field->tiles[cell] > TILE_FOOD && field->tiles[cell] < TILE_BODY)
                stamp = SIM_FOLD(stamp, cell, field->tiles[cell]);
        }
        if (stamp)
            collage_layer(collage, paint_obstacles, top, stamp, (Area){0, top, field->width, BAND},
                          field);
    }
}

static void paint_food(cairo_t *cr, int variant, bool dark)
{
    glaze_glow(cr, 0, 0, 1.5, dark ? COLOUR_GOLD : PERSIMMON, dark ? 0.45 : 0.25);
    glaze_bead(cr, 0, 0.03, 0.5, PERSIMMON);
    ink_set(cr, dark ? 0x5C9A45 : 0x3D6B2E, 1);
    glaze_figure(cr, "M 0 -.5 Q .3 -.56 .38 -.32 Q .16 -.3 .1 -.34 L 0 -.18 L -.1 -.34 Q -.16 -.3 "
                     "-.38 -.32 Q -.3 -.56 0 -.5 F");
    cairo_set_line_width(cr, 0.08);
    glaze_figure(cr, "M 0 -.45 L .06 -.64 S");
}

static void paint_hint_dot(cairo_t *cr, int variant, bool dark)
{
    ink_set(cr, dark ? COLOUR_GOLD : COLOUR_CINNABAR, 0.7);
    glaze_figure(cr, "O 0 0 .13 F");
}

static Area cell_area(const SnakeField *field, int cell, double reach)
{
    int row = cell / field->width;
    return area_around(cell % field->width + 0.5, row + 0.5, reach);
}

static void draw_hint(Collage *collage, const SnakeField *field, const Autopilot *pilot)
{
    int cell = pilot->head;
    for (int i = pilot->next; i < MIN(pilot->path.length, pilot->next + HINT_STEPS); i++) {
        cell = snake_field_step(field, cell, pilot->path.steps[i]);
        if (cell == SNAKE_NO_CELL)
            return;
        collage_sprite(collage, paint_hint_dot, 0, cell_area(field, cell, 0.2), 1);
    }
}

static void draw_food(const Scene *scene, Collage *collage)
{
    const SnakeField *field = &((const SnakeGame *)scene->state)->field;
    for (int cell = 0; cell < snake_field_area(field); cell++) {
        if (field->tiles[cell] != TILE_FOOD)
            continue;
        Area place = cell_area(field, cell, 1.5);
        place.y += scene->calm ? 0 : 0.06 * sin(scene->seconds * 4 + cell);
        collage_sprite(collage, paint_food, 0, place, 1);
    }
    // What has just been eaten fades as the head slides over it.
    for (const Snake *snake = field->snakes; snake < field->snakes + field->snake_count; snake++) {
        if (snake->head_moved && !snake->tail_moved && scene->phase < 1)
            collage_sprite(collage, paint_food, 0,
                           cell_area(field, snake_segment(snake, 0).cell, 1.5), 1 - scene->phase);
    }
}

void snake_view_draw(const Scene *scene, Collage *collage)
{
    const SnakeField *field = &((const SnakeGame *)scene->state)->field;
    collage_layer(collage, paint_ground, 0, field->wraps, (Area){0, 0, field->width, field->height},
                  field);
    if (scene->ghost)
        snake_body_draw_ghost(collage, &((const SnakeGame *)scene->ghost)->field, scene->phase);
    draw_obstacles(collage, field);
    if (scene->driver)
        draw_hint(collage, field, &((const SnakeDriver *)scene->driver)->pilot);
    draw_food(scene, collage);
    snake_body_draw(collage, field, scene->phase);
}

void snake_view_react(const void *state, const SimEvent *event, Feedback *feedback)
{
    const SnakeGame *game = state;
    bool is_person = event->value == 0 || game->setup.mode == SNAKE_DUEL;
    Burst burst = {.kind = BURST_SHARDS, .x = event->x + 0.5, .y = event->y + 0.5, .size = 2.2};
    switch ((SnakeEventKind)event->kind) {
    case SNAKE_EVENT_TURN:
        if (is_person)
            feedback_sound(feedback, SOUND_TURN, 0, burst.x);
        return;
    case SNAKE_EVENT_EAT:
        feedback_sound(feedback, is_person ? SOUND_EAT : SOUND_BOUNCE,
                       (game->field.snakes[event->value].eaten - 1) % 8, burst.x);
        burst.colour = PERSIMMON;
        break;
    case SNAKE_EVENT_POISON:
        feedback_sound(feedback, SOUND_PENALTY, 0, burst.x);
        burst.colour = COLOUR_PLUM;
        break;
    case SNAKE_EVENT_PORTAL:
        feedback_sound(feedback, SOUND_PORTAL, 0, burst.x);
        burst.kind = BURST_RING;
        burst.colour = COLOUR_SKY;
        break;
    case SNAKE_EVENT_WALL:
        burst.kind = BURST_RING;
        burst.colour = COLOUR_SLATE;
        break;
    case SNAKE_EVENT_CRASH:
        feedback_sound(feedback, SOUND_CRASH, 0, burst.x);
        burst.kind = BURST_SPARKS;
        burst.size = 4;
        burst.colour = snake_body_colour(event->value);
        break;
    }
    feedback_burst(feedback, burst);
}
