#include "breakout/balls.h"

#include <stdlib.h>

enum {
    // A ball collides as its bounding square, whose corners stand further than this from the
    // circle. So at any speed the ball that the player sees never cuts a brick's corner.
    MAX_STRIDE = 2 * PIXEL,
    LOOP_TICKS = 4 * TICKS_A_SECOND,
    STICKY_TICKS = 3 * TICKS_A_SECOND,
    LOOP_SCATTER = 12,
    CHAOS_SCATTER = 50,
    WEAK_PERCENT = 40,
    REST_Y = PADDLE_TOP - BALL_RADIUS,
};

typedef enum { ACROSS, UPRIGHT } Axis;

// Bhaskara's approximation: within 0.2%, and the same on every machine.
int balls_sine(int angle)
{
    angle = (angle % 360 + 360) % 360;
    int product = angle % 180 * (180 - angle % 180);
    int size = 4 * product * SINE_ONE / (40500 - product);
    return angle < 180 ? size : -size;
}

static void set_angle(Ball *ball, int angle)
{
    angle = (angle % 360 + 360) % 360;
    int from_flat = angle % 180 - 90;
    if (abs(from_flat) < MIN_STEEPNESS)
        angle += (from_flat < 0 ? -MIN_STEEPNESS : MIN_STEEPNESS) - from_flat;
    ball->angle = angle;
}

static int random_within(Rng *rng, int limit)
{
    return (int)rng_below(rng, 2 * limit + 1) - limit;
}

static Box ball_box(int x, int y)
{
    return box_around(x, y, BALL_RADIUS, BALL_RADIUS);
}

Box balls_paddle_box(const BreakoutGame *game)
{
    return box_around(game->paddle.x, PADDLE_TOP + PADDLE_HEIGHT / 2, game->paddle.width / 2,
                      PADDLE_HEIGHT / 2);
}

static Ball resting_ball(const BreakoutGame *game)
{
    int x = game->paddle.x;
    return (Ball){
        .x = x, .y = REST_Y, .last_x = game->paddle.last_x, .last_y = REST_Y, .held = true};
}

void balls_serve(BreakoutGame *game)
{
    game->balls[game->ball_count++] = resting_ball(game);
}

// Never straight up, where it would come straight back.
static void serve_at_random(BreakoutGame *game, Ball *ball)
{
    int angle = 12 + (int)rng_below(&game->rng, 20);
    int motion = game->paddle.x - game->paddle.last_x;
    bool leftward = motion == 0 ? rng_below(&game->rng, 2) : motion < 0;
    ball->held = false;
    set_angle(ball, leftward ? -angle : angle);
}

void balls_add(BreakoutGame *game)
{
    if (game->ball_count == MAX_BALLS)
        return;
    balls_serve(game);
    serve_at_random(game, &game->balls[game->ball_count - 1]);
}

static void bounce(BreakoutGame *game, Ball *ball, Axis axis, int scatter)
{
    int angle = axis == ACROSS ? -ball->angle : 180 - ball->angle;
    if (scatter == 0 && ball->idle_ticks > LOOP_TICKS)
        scatter = LOOP_SCATTER;
    if (scatter > 0) {
        int scattered = angle + random_within(&game->rng, scatter);
        // It must still leave the surface.
        int before = axis == ACROSS ? balls_sine(angle) : balls_cosine(angle);
        int after = axis == ACROSS ? balls_sine(scattered) : balls_cosine(scattered);
        angle = before * after > 0 ? scattered : angle;
    }
    set_angle(ball, angle);
}

static void burn_through(BreakoutGame *game, Ball *ball, Box box, SimEvents *events)
{
    int cells[4];
    for (int i = 0, count = bricks_under(&game->wall, box, cells); i < count; i++) {
        if (game->wall.bricks[cells[i]].kind != BRICK_WALL) {
            bricks_destroy(game, cells[i], events);
            ball->idle_ticks = 0;
        }
    }
}

static void strike(BreakoutGame *game, Ball *ball, int cell, Axis axis, SimEvents *events)
{
    BrickKind kind = game->wall.bricks[cell].kind;
    bool chaotic = kind == BRICK_CHAOS || game->effects[BONUS_CHAOS];
    bounce(game, ball, axis, chaotic ? CHAOS_SCATTER : 0);
    if (game->effects[BONUS_WEAK] && rng_below(&game->rng, 100) < WEAK_PERCENT) {
        sim_emit(events, (SimEvent){BREAKOUT_EVENT_BOUNCE, ball->x, ball->y, 0});
    } else if (game->effects[BONUS_EXPLOSIVE] && brick_is_breakable(kind)) {
        bricks_blast(game, cell, events);
        bricks_destroy(game, cell, events);
    } else {
        bricks_hit(game, cell, events);
    }
    if (game->wall.bricks[cell].kind == BRICK_NONE)
        ball->idle_ticks = 0;
}

// A stride that would end inside something is not taken, so a ball is never inside anything.
static void stride(BreakoutGame *game, Ball *ball, Axis axis, int length, SimEvents *events)
{
    int x = ball->x + (axis == ACROSS ? length * balls_sine(ball->angle) / SINE_ONE : 0);
    int y = ball->y - (axis == UPRIGHT ? length * balls_cosine(ball->angle) / SINE_ONE : 0);
    Box box = ball_box(x, y);
    bool on_floor = game->effects[BONUS_FLOOR] && y > ball->y && box.bottom > FLOOR_TOP &&
                    ball->y + BALL_RADIUS <= FLOOR_TOP;
    if (box.left < 0 || box.right > FIELD_WIDTH || box.top < 0 || on_floor) {
        bounce(game, ball, axis, 0);
        sim_emit(events, (SimEvent){BREAKOUT_EVENT_BOUNCE, x, y, 0});
        return;
    }
    if (game->effects[BONUS_ENERGY])
        burn_through(game, ball, box, events);
    int cell = bricks_struck(&game->wall, box);
    if (cell != NO_CELL) {
        strike(game, ball, cell, axis, events);
        return;
    }
    ball->x = x;
    ball->y = y;
}

static void return_upward(BreakoutGame *game, Ball *ball)
{
    int reach = game->paddle.width / 2 + BALL_RADIUS;
    ball->y = REST_Y;
    set_angle(ball, sim_clamp((ball->x - game->paddle.x) * MAX_AIM / reach, -MAX_AIM, MAX_AIM));
    if (game->effects[BONUS_STICKY]) {
        ball->held = true;
        ball->held_ticks = STICKY_TICKS;
    }
}

static void meet_paddle(BreakoutGame *game, Ball *ball, SimEvents *events)
{
    Box paddle = balls_paddle_box(game);
    if (!box_overlaps(ball_box(ball->x, ball->y), paddle) || !breakout_paddle_is_solid(game))
        return;
    bool leftward = ball->x < game->paddle.x;
    int beside = leftward ? paddle.left - BALL_RADIUS : paddle.right + BALL_RADIUS;
    bool has_room = beside >= BALL_RADIUS && beside <= FIELD_WIDTH - BALL_RADIUS;
    bool rising = balls_cosine(ball->angle) > 0;
    if (ball->y <= PADDLE_TOP + PADDLE_HEIGHT / 2 || rising || !has_room) {
        return_upward(game, ball);
    } else {
        ball->x = beside;
        set_angle(ball, leftward ? 180 + MAX_AIM : 180 - MAX_AIM);
    }
    ball->idle_ticks = 0;
    game->combo = 0;
    sim_emit(events, (SimEvent){BREAKOUT_EVENT_PADDLE, ball->x, PADDLE_TOP, 0});
}

static void carry(BreakoutGame *game, Ball *ball, bool launch, SimEvents *events)
{
    Box paddle = balls_paddle_box(game);
    ball->x = sim_clamp(ball->x + game->paddle.x - game->paddle.last_x, paddle.left, paddle.right);
    ball->x = sim_clamp(ball->x, BALL_RADIUS, FIELD_WIDTH - BALL_RADIUS);
    bool is_serve = ball->held_ticks == 0;
    if (!launch && (is_serve || --ball->held_ticks > 0))
        return;
    if (is_serve)
        serve_at_random(game, ball);
    ball->held = false;
    ball->held_ticks = 0;
    sim_emit(events, (SimEvent){BREAKOUT_EVENT_LAUNCH, ball->x, ball->y, 0});
}

static void fly(BreakoutGame *game, Ball *ball, SimEvents *events)
{
    int speed = breakout_ball_speed(game);
    int strides = speed / MAX_STRIDE + 1;
    meet_paddle(game, ball, events);
    for (int i = 0; i < strides && !ball->held; i++) {
        stride(game, ball, ACROSS, speed / strides, events);
        stride(game, ball, UPRIGHT, speed / strides, events);
        meet_paddle(game, ball, events);
    }
    // Bricks can grow round a ball, and the energy ball can fade inside a cage.
    if (++ball->idle_ticks >= BALL_RECALL_TICKS) {
        sim_emit(events, (SimEvent){BREAKOUT_EVENT_RECALL, ball->x, ball->y, 0});
        *ball = resting_ball(game);
        serve_at_random(game, ball);
        ball->held = true;
        ball->held_ticks = STICKY_TICKS;
    }
}

void balls_tick(BreakoutGame *game, bool launch, SimEvents *events)
{
    for (int i = game->ball_count - 1; i >= 0; i--) {
        Ball *ball = &game->balls[i];
        ball->last_x = ball->x;
        ball->last_y = ball->y;
        if (ball->held)
            carry(game, ball, launch, events);
        else
            fly(game, ball, events);
        if (ball->y >= FIELD_HEIGHT)
            *ball = game->balls[--game->ball_count];
    }
}
