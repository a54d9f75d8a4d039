#include "breakout/autopilot.h"

#include <stdlib.h>

#include "breakout/balls.h"
#include "breakout/bonuses.h"

enum {
    NOT_COMING = 1000000,
    HURRY_TICKS = 32,
    SERVE_DELAY_TICKS = 30,
    WIDEST_AIM = 50,
    AIM_STEP = 4,
    RAY_STEP = 8 * PIXEL,
    RAY_STEPS = 220,
    REST_Y = PADDLE_TOP - BALL_RADIUS,
};

typedef struct {
    int ticks;
    int x;
} Landing;

// Leaves bricks out: by the time it matters, the ball is below them all.
static Landing predict(const BreakoutGame *game, const Ball *ball)
{
    int down = -balls_cosine(ball->angle);
    if (ball->held || down <= 0 || ball->y > PADDLE_TOP + PADDLE_HEIGHT / 2)
        return (Landing){NOT_COMING, ball->x};
    int64_t drop = REST_Y > ball->y ? REST_Y - ball->y : 0;
    int span = FIELD_WIDTH - 2 * BALL_RADIUS;
    int x =
        (int)(llabs(ball->x - BALL_RADIUS + drop * balls_sine(ball->angle) / down) % (2LL * span));
    return (Landing){(int)(drop * SINE_ONE / down / breakout_ball_speed(game)),
                     BALL_RADIUS + (x > span ? 2 * span - x : x)};
}

// How many steps a ball would take to meet a breakable brick.
static int cast_ray(const BreakoutGame *game, int x, int angle)
{
    int position[] = {x, REST_Y};
    int motion[] = {RAY_STEP * balls_sine(angle) / SINE_ONE,
                    -RAY_STEP * balls_cosine(angle) / SINE_ONE};
    for (int step = 0; step < RAY_STEPS && position[1] <= REST_Y; step++) {
        for (int axis = 0; axis < 2; axis++) {
            position[axis] += motion[axis];
            Box box = box_around(position[0], position[1], BALL_RADIUS, BALL_RADIUS);
            int cell = bricks_struck(&game->wall, box);
            if (cell != NO_CELL && brick_is_breakable(game->wall.bricks[cell].kind))
                return step;
            if (cell != NO_CELL || box.left < 0 || box.right > FIELD_WIDTH || box.top < 0) {
                position[axis] -= motion[axis];
                motion[axis] = -motion[axis];
            }
        }
    }
    return RAY_STEPS;
}

static int paddle_for(const BreakoutGame *game, int x, int angle)
{
    return x - angle * (game->paddle.width / 2 + BALL_RADIUS) / MAX_AIM;
}

static int choose_aim(const PaddlePilot *pilot, const BreakoutGame *game, int x)
{
    int best = INT32_MAX;
    int aim = 0;
    for (int angle = -WIDEST_AIM; angle <= WIDEST_AIM; angle += AIM_STEP) {
        int paddle = paddle_for(game, x, angle);
        if (paddle < game->paddle.width / 2 || paddle > FIELD_WIDTH - game->paddle.width / 2)
            continue;
        // Some variety keeps it from repeating a shot that only looks good.
        int cost = cast_ray(game, x, angle) + (int)(rng_mix(pilot->ticks * 128ULL + angle) % 24);
        if (cost < best) {
            best = cost;
            aim = angle;
        }
    }
    return aim;
}

static int ticks_to_land(const Drop *drop)
{
    return (PADDLE_TOP - DROP_HEIGHT / 2 - drop->y) / DROP_SPEED;
}

static int chase_drops(const BreakoutGame *game, int otherwise)
{
    const Drop *next = NULL;
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        if (bonus_info(drop->bonus)->nature == BONUS_HELPS && drop->y < PADDLE_TOP &&
            ticks_to_land(drop) < HURRY_TICKS && (!next || drop->y > next->y))
            next = drop;
    }
    return next ? next->x : otherwise;
}

// Stops short of a penalty that is at the paddle's height, and moves out from under one that soon
// will be.
static int dodge(const BreakoutGame *game, int wanted)
{
    int clearance = game->paddle.width / 2 + DROP_WIDTH / 2 + 4 * PIXEL;
    for (const Drop *drop = game->drops; drop < game->drops + game->drop_count; drop++) {
        if (bonus_info(drop->bonus)->nature != BONUS_HARMS || ticks_to_land(drop) > 6 ||
            drop->y - DROP_HEIGHT / 2 > PADDLE_TOP + PADDLE_HEIGHT)
            continue;
        if (game->paddle.x < drop->x && wanted > drop->x - clearance)
            wanted = drop->x - clearance;
        else if (game->paddle.x >= drop->x && wanted < drop->x + clearance)
            wanted = drop->x + clearance;
    }
    return wanted;
}

SimInput paddle_pilot_steer(PaddlePilot *pilot, const BreakoutGame *game)
{
    Landing next = {NOT_COMING, game->ball_count ? game->balls[0].x : FIELD_WIDTH / 2};
    for (int i = 0; i < game->ball_count; i++) {
        Landing landing = predict(game, &game->balls[i]);
        next = landing.ticks < next.ticks ? landing : next;
    }
    int wanted;
    if (next.ticks > HURRY_TICKS) {
        // Unhurried, it glides, which is pleasanter to watch.
        wanted = game->paddle.x + (chase_drops(game, next.x) - game->paddle.x) / 8;
        wanted = dodge(game, wanted);
    } else {
        if (abs(next.x - pilot->aimed_for) > 4 * PIXEL) {
            pilot->aim = choose_aim(pilot, game, next.x);
            pilot->aimed_for = next.x;
        }
        wanted = paddle_for(game, next.x, pilot->aim);
        int safer = dodge(game, wanted);
        if (abs(safer - next.x) < game->paddle.width / 2)
            wanted = safer;
    }
    pilot->ticks++;
    pilot->held_ticks = breakout_holds_ball(game) ? pilot->held_ticks + 1 : 0;
    int tremor = game->effects[BONUS_GHOST] ? pilot->ticks % 2 * 2 - 1 : 0;
    if (tremor)
        wanted = sim_clamp(wanted, game->paddle.width / 2, FIELD_WIDTH - game->paddle.width / 2);
    return breakout_input((BreakoutControls){.pointing = true,
                                             .pointer = (wanted + PIXEL / 2) / PIXEL + tremor,
                                             .launch = pilot->held_ticks > SERVE_DELAY_TICKS});
}
