#include "breakout/breakout.h"

#include <string.h>

#include "breakout/balls.h"
#include "breakout/bonuses.h"
#include "breakout/level_set.h"

enum {
    MAX_SCORE = 2000000000,
    LEVEL_POINTS = 1000,
    BRICKS_A_MULTIPLIER = 3,
    MAX_MULTIPLIER = 5,
    INTERVAL_TICKS = 3 * TICKS_A_SECOND / 2,
    RAMP_TICKS = 90 * TICKS_A_SECOND,
    GHOST_TICKS = 20,
    PADDLE_STEP = 16 * PIXEL,
    KEY_SPEED = 9 * PIXEL,
    KEY_RAMP_TICKS = 8, // A tap moves the paddle only a little, so that keys can aim.
    POINTER_SPEED = 32 * PIXEL,
};

// An input holds the launch in bit 0, the push in bits 1 to 4, and above them the pointer plus one.
enum { PUSH_SHIFT = 1, PUSH_LEFT = 8, POINTER_SHIFT = 5, POINTER_MASK = 1023 };

static const struct {
    int lives;
    int paddle_width; // In pixels.
    int serve_speed;  // In pixels a second.
    int top_speed;
} difficulties[BREAKOUT_DIFFICULTIES] = {
    [BREAKOUT_BEGINNER] = {5, 112, 240, 340},
    [BREAKOUT_INTERMEDIATE] = {3, 80, 320, 460},
    [BREAKOUT_ADVANCED] = {2, 64, 400, 600},
};

SimInput breakout_input(BreakoutControls controls)
{
    int push = sim_clamp(controls.push, -MAX_PUSH, MAX_PUSH);
    SimInput push_bits = push < 0 ? PUSH_LEFT - push : push;
    SimInput pointer = sim_clamp(controls.pointer, 0, FIELD_WIDTH / PIXEL) + 1;
    return controls.launch |
           (controls.pointing ? pointer << POINTER_SHIFT : push_bits << PUSH_SHIFT);
}

static BreakoutControls read_input(SimInput input)
{
    int size = (int)(input >> PUSH_SHIFT & MAX_PUSH);
    int pointer = (int)(input >> POINTER_SHIFT & POINTER_MASK);
    return (BreakoutControls){.push = input >> PUSH_SHIFT & PUSH_LEFT ? -size : size,
                              .pointing = pointer > 0,
                              .pointer = pointer - 1,
                              .launch = input & 1U};
}

bool breakout_holds_ball(const BreakoutGame *game)
{
    for (int i = 0; i < game->ball_count; i++) {
        if (game->balls[i].held)
            return true;
    }
    return false;
}

bool breakout_paddle_is_solid(const BreakoutGame *game)
{
    return !game->effects[BONUS_GHOST] || game->paddle.still_ticks < GHOST_TICKS;
}

int breakout_ball_speed(const BreakoutGame *game)
{
    int slowest = difficulties[game->setup.difficulty].serve_speed;
    int fastest = difficulties[game->setup.difficulty].top_speed;
    int speed = slowest + (fastest - slowest) * game->rally_ticks / RAMP_TICKS;
    if (game->setup.mode == BREAKOUT_CAMPAIGN) // The last level is a fifth faster than the first.
        speed += speed * (game->setup.first_level + game->level) / (5 * game->setup.set_size);
    if (game->effects[BONUS_FAST])
        speed = speed * 4 / 3;
    if (game->effects[BONUS_SLOW])
        speed = slowest * 3 / 4;
    return speed * PIXEL / TICKS_A_SECOND;
}

int breakout_multiplier(const BreakoutGame *game)
{
    if (game->setup.mode == BREAKOUT_CLASSIC)
        return 1;
    return sim_clamp(1 + game->combo / BRICKS_A_MULTIPLIER, 1, MAX_MULTIPLIER);
}

void breakout_add_score(BreakoutGame *game, int points)
{
    game->score = sim_clamp(game->score + points, 0, MAX_SCORE);
}

static int wanted_paddle_width(const BreakoutGame *game)
{
    return difficulties[game->setup.difficulty].paddle_width * PIXEL +
           game->paddle.size * PADDLE_STEP;
}

static void serve(BreakoutGame *game)
{
    bonuses_reset(game);
    game->ball_count = 0;
    game->rally_ticks = 0;
    game->combo = 0;
    balls_serve(game);
}

void breakout_start_level(BreakoutGame *game, int level)
{
    game->level = level;
    game->barren_ticks = 0;
    game->rocket_ticks = 0;
    if (game->setup.mode == BREAKOUT_CLASSIC)
        bricks_lay_classic(&game->wall, &game->rng);
    else
        bricks_lay_level(&game->wall, &game->levels[level]);
    serve(game);
}

static bool read_levels(BreakoutGame *game, const char *settings, Error *error)
{
    const char *text = strstr(settings, "\nVersion:");
    LevelSet set = level_set_parse(text, text ? strlen(text) : 0);
    bool good = set.fault_count == 0 && set.count <= BREAKOUT_MAX_LEVELS &&
                game->setup.first_level + set.count <= game->setup.set_size;
    if (good) {
        game->level_count = set.count;
        memcpy(game->levels, set.levels, set.count * sizeof(Level));
    }
    level_set_clear(&set);
    return good || error_set(error, "the levels cannot be read");
}

static bool init(void *state, const char *settings, uint64_t seed, Error *error)
{
    BreakoutGame *game = state;
    game->level_count = 1;
    if (!breakout_setup_parse(&game->setup, settings, error) ||
        (game->setup.mode != BREAKOUT_CLASSIC && !read_levels(game, settings, error)))
        return false;
    game->rng = rng_from_seed(seed);
    game->lives = difficulties[game->setup.difficulty].lives;
    game->paddle.x = game->paddle.last_x = FIELD_WIDTH / 2;
    game->paddle.width = wanted_paddle_width(game);
    breakout_start_level(game, 0);
    return true;
}

static void move_paddle(BreakoutGame *game, BreakoutControls controls)
{
    Paddle *paddle = &game->paddle;
    paddle->last_x = paddle->x;
    paddle->width += sim_clamp(wanted_paddle_width(game) - paddle->width, -2 * PIXEL, 2 * PIXEL);
    paddle->push_ticks = controls.push ? sim_clamp(paddle->push_ticks + 1, 2, KEY_RAMP_TICKS) : 0;
    int motion =
        controls.pointing
            ? sim_clamp(controls.pointer * PIXEL - paddle->x, -POINTER_SPEED, POINTER_SPEED)
            : KEY_SPEED * controls.push * paddle->push_ticks / (MAX_PUSH * KEY_RAMP_TICKS);
    if (game->effects[BONUS_FREEZE])
        motion = 0;
    paddle->x = sim_clamp(paddle->x + motion, paddle->width / 2, FIELD_WIDTH - paddle->width / 2);
    bool still = paddle->x == paddle->last_x && !controls.push;
    paddle->still_ticks = still ? sim_clamp(paddle->still_ticks + 1, 0, GHOST_TICKS) : 0;
}

static void finish_level(BreakoutGame *game, SimEvents *events)
{
    sim_emit(events, (SimEvent){BREAKOUT_EVENT_CLEARED, FIELD_WIDTH / 2, FIELD_HEIGHT / 2, 0});
    game->cleared++;
    breakout_add_score(game, LEVEL_POINTS);
    for (int i = 0; i < game->drop_count; i++) {
        Bonus bonus = game->drops[i].bonus;
        if (bonus_info(bonus)->points > 0 || bonus == BONUS_LIFE)
            bonuses_apply(game, bonus, NULL);
    }
    bonuses_reset(game);
    game->ball_count = 0;
    game->rocket_ticks = 0;
    if (game->cleared < game->level_count) {
        game->interval_ticks = INTERVAL_TICKS;
        return;
    }
    game->outcome = SIM_WON;
    breakout_add_score(game, game->lives * LEVEL_POINTS);
}

static void lose_life(BreakoutGame *game, SimEvents *events)
{
    sim_emit(events, (SimEvent){BREAKOUT_EVENT_LIFE_LOST, game->balls[0].x, FIELD_HEIGHT, 0});
    if (--game->lives == 0)
        game->outcome = SIM_LOST;
    else
        serve(game);
}

static void tick(void *state, SimInput input, SimEvents *events)
{
    BreakoutGame *game = state;
    BreakoutControls controls = read_input(input);
    move_paddle(game, controls);
    if (game->interval_ticks > 0) {
        if (--game->interval_ticks == 0)
            breakout_start_level(game, game->level + 1);
        return;
    }
    if (game->rally_ticks < RAMP_TICKS && !breakout_holds_ball(game))
        game->rally_ticks++;
    balls_tick(game, controls.launch, events);
    bonuses_tick(game, events);
    bricks_tick(game, events);
    if (game->wall.breakable == 0)
        finish_level(game, events);
    else if (game->ball_count == 0)
        lose_life(game, events);
}

static uint64_t hash(const void *state)
{
    const BreakoutGame *game = state;
    const Paddle *paddle = &game->paddle;
    uint64_t sum = SIM_FOLD(game->rng.state, game->outcome, game->score, game->lives, game->level,
                            game->interval_ticks, game->rally_ticks, game->combo,
                            game->barren_ticks, game->rocket_cell, game->rocket_ticks, paddle->x,
                            paddle->width, paddle->size, paddle->push_ticks, paddle->still_ticks);
    for (const Brick *b = game->wall.bricks; b < game->wall.bricks + LEVEL_CELLS; b++)
        sum = SIM_FOLD(sum, b->kind, b->hits, b->colour, b->bonus, b->fuse, b->healing);
    for (const Ball *b = game->balls; b < game->balls + game->ball_count; b++)
        sum = SIM_FOLD(sum, b->x, b->y, b->angle, b->held, b->held_ticks, b->idle_ticks);
    for (int i = 0; i < game->drop_count; i++)
        sum = SIM_FOLD(sum, game->drops[i].x, game->drops[i].y, game->drops[i].bonus);
    for (int i = 0; i < game->shot_count; i++)
        sum = SIM_FOLD(sum, game->shots[i].x, game->shots[i].y);
    for (Bonus effect = 0; effect < BONUS_KINDS; effect++)
        sum = sim_fold(sum, game->effects[effect]);
    return sum;
}

static SimStatus status(const void *state)
{
    const BreakoutGame *game = state;
    return (SimStatus){game->outcome, game->score, game->setup.first_level + game->cleared,
                       1000000 / TICKS_A_SECOND};
}

const Sim breakout_sim = {"breakout", 1, sizeof(BreakoutGame), init, tick, hash, status};
