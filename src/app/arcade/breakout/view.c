#include "app/arcade/breakout/view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/arcade/breakout/art.h"
#include "breakout/balls.h"
#include "breakout/bonuses.h"

enum { TRAIL_DOTS = 4, BALL_REACH = 14, AIM_DOTS = 5 };

typedef enum { PADDLE_PLAIN, PADDLE_STICKY, PADDLE_FROZEN, PADDLE_LOOKS } PaddleLook;
typedef enum { BALL_PLAIN, BALL_ENERGY, BALL_EXPLOSIVE, BALL_WEAK, BALL_LOOKS } BallLook;

static double pixels(double units)
{
    return units / PIXEL;
}

static double between(int before, int now, double phase)
{
    return pixels(before + (now - before) * phase);
}

static int brick_look(const Brick *brick)
{
    int look = (brick->kind * BRICK_COLOURS + brick->colour) * 8 + brick->hits;
    return ((look * 8 + brick->full_hits) * 2 + brick->grown) * 2 + (brick->fuse > 0);
}

static void paint_row(cairo_t *cr, Area area, const void *data, bool dark)
{
    const BrickWall *wall = data;
    int row = (int)lround((area.y * PIXEL - wall->top) / wall->cell_height);
    for (int cell = row * wall->columns; cell < (row + 1) * wall->columns; cell++) {
        Area place = art_cell(wall, cell);
        if (wall->bricks[cell].kind != BRICK_NONE && place.x > area.x - 1 &&
            place.x < area.x + area.width - 1)
            art_brick(cr, place, &wall->bricks[cell]);
    }
}

// A few bricks to a layer: one that breaks has little painted again, and there are not many layers.
void breakout_view_draw_wall(const BrickWall *wall, Collage *collage)
{
    enum { RUN = 2 };
    collage_layer(collage, art_backdrop, 0, 0, (Area){0, 0, ART_WIDTH, ART_HEIGHT}, NULL);
    for (int cell = 0; cell < wall->columns * wall->rows; cell += RUN) {
        const Brick *bricks = &wall->bricks[cell];
        Area area = art_cell(wall, cell);
        area.width *= RUN;
        if (bricks[0].kind != BRICK_NONE || bricks[1].kind != BRICK_NONE)
            collage_layer(collage, paint_row, cell,
                          SIM_FOLD(wall->columns, brick_look(bricks), brick_look(bricks + 1)), area,
                          wall);
    }
}

static void paint_paddle(cairo_t *cr, int variant, bool dark)
{
    static const Rgb colours[PADDLE_LOOKS] = {0xC8381F, COLOUR_JADE, 0xA9D8F2};
    Rgb colour = colours[variant % PADDLE_LOOKS];
    int width = variant / PADDLE_LOOKS;
    double half = width / 2.0;
    ink_set(cr, COLOUR_BLACK, 0.25);
    ink_rounded_rectangle(cr, -half, -4, width, 12, 6);
    cairo_fill(cr);
    ink_rounded_rectangle(cr, -half, -6, width, 12, 6);
    cairo_clip(cr);
    glaze_shade(cr, -6, glaze_mix(colour, COLOUR_WHITE, 0.2), 6,
                glaze_mix(colour, COLOUR_BLACK, 0.35));
    cairo_paint(cr);
    glaze_shade(cr, -6, 0xFFE39A, 6, 0xB57A1E);
    cairo_rectangle(cr, -half, -6, 9, 12);
    cairo_rectangle(cr, half - 9, -6, 9, 12);
    glaze_figure(cr, "M 0 -3 L 5 .5 L 0 4 L -5 .5 Z F");
    ink_set(cr, COLOUR_WHITE, 0.4);
    ink_rounded_rectangle(cr, 4 - half, -4.6, width - 8, 1.6, 0.8);
    cairo_fill(cr);
}

static Rgb ball_colour(BallLook look, bool dark)
{
    static const Rgb colours[BALL_LOOKS] = {0xFFF1CF, 0x3FA9F5, 0xFF6A2B, 0x9A9A9A};
    return look == BALL_PLAIN && !dark ? 0x2B2622 : colours[look];
}

static void paint_ball(cairo_t *cr, int look, bool dark)
{
    Rgb colour = ball_colour(look, dark);
    if (look != BALL_WEAK && (dark || look != BALL_PLAIN))
        glaze_glow(cr, 0, 0, BALL_REACH, look == BALL_PLAIN ? COLOUR_GOLD : colour, 0.9);
    glaze_bead(cr, 0, 0, pixels(BALL_RADIUS), colour);
}

static void paint_trail(cairo_t *cr, int variant, bool dark)
{
    int dot = variant / BALL_LOOKS;
    ink_set(cr, ball_colour(variant % BALL_LOOKS, dark), 0.32 - 0.06 * dot);
    ink_circle(cr, 0, 0, 5 - 0.8 * dot);
    cairo_fill(cr);
}

static void paint_rocket(cairo_t *cr, int variant, bool dark)
{
    glaze_glow(cr, 0, 5, 9, COLOUR_GOLD, 0.9);
    ink_set(cr, COLOUR_CINNABAR, 1);
    glaze_figure(cr, "M 0 -9 L 3 -4 L 3 4 L -3 4 L -3 -4 F");
    ink_set(cr, COLOUR_GOLD, 1);
    glaze_figure(cr, "M -2 4 L 2 4 L 0 12 F");
}

static BallLook ball_look(const BreakoutGame *game)
{
    if (game->effects[BONUS_ENERGY])
        return BALL_ENERGY;
    if (game->effects[BONUS_EXPLOSIVE])
        return BALL_EXPLOSIVE;
    return game->effects[BONUS_WEAK] ? BALL_WEAK : BALL_PLAIN;
}

static void draw_balls(const Scene *scene, Collage *collage, bool dark_field)
{
    const BreakoutGame *game = scene->state;
    BallLook look = dark_field && ball_look(game) == BALL_PLAIN ? BALL_WEAK : ball_look(game);
    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        double x = between(ball->last_x, ball->x, scene->phase);
        double y = between(ball->last_y, ball->y, scene->phase);
        // A trail follows from the last tick's motion, so there is no history to keep.
        double dx = pixels(ball->x - ball->last_x) * 1.4;
        double dy = pixels(ball->y - ball->last_y) * 1.4;
        for (int i = 1; i <= TRAIL_DOTS && !scene->calm && !ball->held && game->ball_count <= 4;
             i++) {
            if (y - dy * i < pixels(PADDLE_TOP) || y > pixels(PADDLE_TOP))
                collage_sprite(collage, paint_trail, i * BALL_LOOKS + look,
                               area_around(x - dx * i, y - dy * i, 5), 1);
        }
        // A caught ball shows where it will go.
        for (int i = 1; i <= AIM_DOTS && ball->held_ticks > 0; i++) {
            double reach = 16.0 * i / SINE_ONE;
            collage_sprite(collage, paint_trail, 3 * BALL_LOOKS + look,
                           area_around(x + reach * balls_sine(ball->angle),
                                       y - reach * balls_cosine(ball->angle), 5),
                           1);
        }
        collage_sprite(collage, paint_ball, look, area_around(x, y, BALL_REACH), 1);
    }
}

static void draw_paddle(const Scene *scene, Collage *collage)
{
    const BreakoutGame *game = scene->state;
    int width = game->paddle.width / PIXEL;
    double x = between(game->paddle.last_x, game->paddle.x, scene->phase);
    PaddleLook look = game->effects[BONUS_STICKY] ? PADDLE_STICKY : PADDLE_PLAIN;
    if (game->effects[BONUS_FREEZE])
        look = PADDLE_FROZEN;
    if (game->effects[BONUS_GUN])
        collage_sprite(collage, paint_rocket, 0, area_around(x, pixels(PADDLE_TOP) - 2, 14), 1);
    collage_sprite(collage, paint_paddle, width * PADDLE_LOOKS + look,
                   (Area){x - width / 2.0 - 1, pixels(PADDLE_TOP) - 3, width + 2, 18},
                   breakout_paddle_is_solid(game) ? 1 : 0.15);
}

static void draw_flying_things(const Scene *scene, Collage *collage)
{
    const BreakoutGame *game = scene->state;
    double early = 1 - scene->phase;
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++)
        collage_sprite(
            collage, art_bonus, drop->bonus,
            area_around(pixels(drop->x), pixels(drop->y - early * DROP_SPEED), ART_BONUS_REACH), 1);
    for (const Shot *shot = game->shots; shot < game->shots + game->shot_count; shot++)
        collage_sprite(collage, paint_rocket, 0,
                       area_around(pixels(shot->x), pixels(shot->y + early * SHOT_SPEED), 14), 1);
    if (game->rocket_ticks > 0) {
        Area target = art_cell(&game->wall, game->rocket_cell);
        double left = (game->rocket_ticks + early) / ROCKET_TICKS;
        double y = target.y + target.height / 2;
        collage_sprite(
            collage, paint_rocket, 0,
            area_around(target.x + target.width / 2, y + (ART_HEIGHT - y) * left * left, 14), 1);
    }
}

// Under the paddle: each running effect, and the time that it has left.
static void draw_effects(const BreakoutGame *game, Collage *collage)
{
    double x = 14;
    for (Bonus effect = 0; effect < BONUS_KINDS; effect++) {
        if (!game->effects[effect])
            continue;
        double left =
            MIN(1, (double)game->effects[effect] / (bonus_info(effect)->seconds * TICKS_A_SECOND));
        collage_sprite(collage, art_small_bonus, effect, area_around(x, 490, 10), 1);
        collage_fill(collage, (Area){x + 11, 488, 30 * left, 4}, art_bonus_colour(effect), 1);
        x += 56;
    }
}

const char *breakout_level_title(const Level *level, BreakoutMode mode)
{
    return mode == BREAKOUT_SET || !level->name[0] ? level->name : _(level->name);
}

static void paint_title(cairo_t *cr, Area area, const void *data, bool dark)
{
    ink_set(cr, dark ? 0xF2C55F : COLOUR_LACQUER, 1);
    ink_text(cr, data, FACE_BRUSH, 26, area.x + area.width / 2, area.y + area.height / 2);
}

static void draw_title(const BreakoutGame *game, Collage *collage)
{
    bool serving = game->rally_ticks == 0 && game->ball_count > 0;
    const char *title =
        serving ? breakout_level_title(&game->levels[game->level], game->setup.mode) : "";
    if (game->interval_ticks > 0)
        title = _("Level cleared!");
    if (*title)
        collage_layer(collage, paint_title, 0, g_str_hash(title), (Area){0, 400, ART_WIDTH, 40},
                      title);
}

void breakout_view_draw(const Scene *scene, Collage *collage)
{
    const BreakoutGame *game = scene->state;
    bool dark_field = game->effects[BONUS_DARKNESS] > 0;
    if (dark_field)
        collage_fill(collage, (Area){0, 0, ART_WIDTH, ART_HEIGHT}, 0x07080D, 1);
    else
        breakout_view_draw_wall(&game->wall, collage);
    draw_title(game, collage);
    if (game->effects[BONUS_FLOOR])
        collage_fill(collage, (Area){0, pixels(FLOOR_TOP), ART_WIDTH, 6}, COLOUR_JADE,
                     game->effects[BONUS_FLOOR] > 2 * TICKS_A_SECOND ? 0.9 : 0.4);
    draw_effects(game, collage);
    draw_flying_things(scene, collage);
    draw_paddle(scene, collage);
    draw_balls(scene, collage, dark_field);
}

static void say(Feedback *feedback, double x, double y, Rgb colour, const char *words)
{
    Burst burst = {BURST_WORDS, CLAMP(x, 80, ART_WIDTH - 80), MAX(y, 36), 16, colour, "", 0};
    g_utf8_strncpy(burst.words, words, sizeof burst.words / 3 - 1);
    feedback_burst(feedback, burst);
}

void breakout_view_react(const void *state, const SimEvent *event, Feedback *feedback)
{
    static const struct {
        Sound sound;
        BurstKind burst;
        double size;
        Rgb colour;
    } reactions[] = {
        [BREAKOUT_EVENT_LAUNCH] = {SOUND_PADDLE, BURST_RING, 0, 0},
        [BREAKOUT_EVENT_PADDLE] = {SOUND_PADDLE, BURST_RING, 18, COLOUR_GOLD},
        [BREAKOUT_EVENT_BOUNCE] = {SOUND_BOUNCE, BURST_RING, 0, 0},
        [BREAKOUT_EVENT_DENT] = {SOUND_DENT, BURST_SHARDS, 22, 0xCDA877},
        [BREAKOUT_EVENT_BREAK] = {SOUND_BREAK, BURST_SHARDS, 46, 0},
        [BREAKOUT_EVENT_BLAST] = {SOUND_BLAST, BURST_SPARKS, 64, COLOUR_GOLD},
        [BREAKOUT_EVENT_COMBO] = {SOUND_BONUS, BURST_RING, 0, 0},
        [BREAKOUT_EVENT_BONUS] = {SOUND_BONUS, BURST_RING, 0, 0},
        [BREAKOUT_EVENT_SHOT] = {SOUND_SHOT, BURST_RING, 0, 0},
        [BREAKOUT_EVENT_ROCKET] = {SOUND_ROCKET, BURST_RING, 40, COLOUR_CINNABAR},
        [BREAKOUT_EVENT_RECALL] = {SOUND_PORTAL, BURST_RING, 30, COLOUR_SKY},
        [BREAKOUT_EVENT_LIFE_LOST] = {SOUND_CRASH, BURST_SPARKS, 90, COLOUR_CINNABAR},
        [BREAKOUT_EVENT_CLEARED] = {SOUND_WIN, BURST_SPARKS, 200, COLOUR_GOLD},
    };
    const BreakoutGame *game = state;
    Sound sound = reactions[event->kind].sound;
    Burst burst = {reactions[event->kind].burst,
                   pixels(event->x),
                   pixels(event->y),
                   reactions[event->kind].size,
                   reactions[event->kind].colour,
                   "",
                   0};
    int step = 0;
    if (event->kind == BREAKOUT_EVENT_BREAK) {
        step = game->combo - 1;
        burst.colour =
            art_brick_colour(event->value / BRICK_COLOURS, event->value % BRICK_COLOURS, 1);
    } else if (event->kind == BREAKOUT_EVENT_COMBO) {
        g_autofree char *words = g_strdup_printf(_("Combo ×%d"), event->value);
        say(feedback, burst.x, burst.y, COLOUR_GOLD, words);
        step = event->value - 1;
    } else if (event->kind == BREAKOUT_EVENT_BONUS) {
        const BonusInfo *info = bonus_info(event->value);
        say(feedback, burst.x, burst.y - 26, art_bonus_colour(event->value), _(info->name));
        sound = info->nature == BONUS_HARMS ? SOUND_PENALTY : SOUND_BONUS;
    }
    feedback_sound(feedback, sound, step, burst.x);
    if (burst.size > 0)
        feedback_burst(feedback, burst);
}
