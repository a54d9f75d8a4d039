#include "breakout/bonuses.h"

#include <string.h>

#include "breakout/balls.h"

enum {
    MAGNET_SPEED = 3 * PIXEL,
    SHOT_INTERVAL = 25,
    MORE_TIME_TICKS = 7 * TICKS_A_SECOND,
    MAX_EFFECT_TICKS = 60 * TICKS_A_SECOND,
    MIN_PADDLE_SIZE = -2,
    MAX_PADDLE_SIZE = 5,
};

static const BonusInfo infos[BONUS_KINDS] = {
    [BONUS_200] = {TRANSLATABLE("200 points"), BONUS_HELPS, 0, 200},
    [BONUS_500] = {TRANSLATABLE("500 points"), BONUS_HELPS, 0, 500},
    [BONUS_1000] = {TRANSLATABLE("1,000 points"), BONUS_HELPS, 0, 1000},
    [BONUS_2000] = {TRANSLATABLE("2,000 points"), BONUS_HELPS, 0, 2000},
    [BONUS_5000] = {TRANSLATABLE("5,000 points"), BONUS_HELPS, 0, 5000},
    [BONUS_10000] = {TRANSLATABLE("10,000 points"), BONUS_HELPS, 0, 10000},
    [BONUS_GOLD_SHOWER] = {TRANSLATABLE("Gold shower"), BONUS_HELPS, 20, 0},
    [BONUS_LONGER] = {TRANSLATABLE("Longer paddle"), BONUS_HELPS, 0, 0},
    [BONUS_SHORTER] = {TRANSLATABLE("Shorter paddle"), BONUS_HARMS, 0, 0},
    [BONUS_LIFE] = {TRANSLATABLE("Extra life"), BONUS_HELPS, 0, 0},
    [BONUS_STICKY] = {TRANSLATABLE("Sticky paddle"), BONUS_HELPS, 20, 0},
    [BONUS_ENERGY] = {TRANSLATABLE("Energy ball"), BONUS_HELPS, 5, 0},
    [BONUS_EXTRA_BALL] = {TRANSLATABLE("Extra ball"), BONUS_HELPS, 0, 0},
    [BONUS_FLOOR] = {TRANSLATABLE("Floor"), BONUS_HELPS, 10, 0},
    [BONUS_FREEZE] = {TRANSLATABLE("Frozen paddle"), BONUS_HARMS, 1, 0},
    [BONUS_GUN] = {TRANSLATABLE("Gun"), BONUS_HELPS, 5, 0},
    [BONUS_RANDOM] = {TRANSLATABLE("Surprise"), BONUS_GAMBLES, 0, 0},
    [BONUS_FAST] = {TRANSLATABLE("Fast ball"), BONUS_HARMS, 20, 0},
    [BONUS_SLOW] = {TRANSLATABLE("Slow ball"), BONUS_HELPS, 20, 0},
    [BONUS_JOKER] = {TRANSLATABLE("Joker"), BONUS_HELPS, 0, 0},
    [BONUS_DARKNESS] = {TRANSLATABLE("Darkness"), BONUS_HARMS, 20, 0},
    [BONUS_CHAOS] = {TRANSLATABLE("Chaotic bounces"), BONUS_HARMS, 20, 0},
    [BONUS_GHOST] = {TRANSLATABLE("Ghost paddle"), BONUS_HARMS, 20, 0},
    [BONUS_DISABLE] = {TRANSLATABLE("End all effects"), BONUS_GAMBLES, 0, 0},
    [BONUS_MORE_TIME] = {TRANSLATABLE("Longer effects"), BONUS_GAMBLES, 0, 0},
    [BONUS_EXPLOSIVE] = {TRANSLATABLE("Explosive ball"), BONUS_HELPS, 10, 0},
    [BONUS_MAGNET] = {TRANSLATABLE("Bonus magnet"), BONUS_HELPS, 20, 0},
    [BONUS_PENALTY_MAGNET] = {TRANSLATABLE("Penalty magnet"), BONUS_HARMS, 20, 0},
    [BONUS_WEAK] = {TRANSLATABLE("Weak ball"), BONUS_HARMS, 10, 0},
};

const BonusInfo *bonus_info(Bonus bonus)
{
    return &infos[bonus];
}

void bonuses_release(BreakoutGame *game, Bonus bonus, int x, int y)
{
    if (bonus == BONUS_NONE && game->effects[BONUS_GOLD_SHOWER])
        bonus = BONUS_1000;
    if (bonus == BONUS_NONE)
        return;
    // In a downpour, points are paid at once and make way for what matters more.
    for (int i = 0; game->drop_count == MAX_DROPS && i < MAX_DROPS; i++) {
        if (infos[game->drops[i].bonus].points > 0) {
            breakout_add_score(game, infos[game->drops[i].bonus].points);
            game->drops[i] = game->drops[--game->drop_count];
        }
    }
    if (game->drop_count < MAX_DROPS)
        game->drops[game->drop_count++] = (Drop){x, y, bonus};
}

static void start_effect(BreakoutGame *game, Bonus bonus, int ticks)
{
    static const Bonus rivals[][2] = {
        {BONUS_FAST, BONUS_SLOW},      {BONUS_MAGNET, BONUS_PENALTY_MAGNET},
        {BONUS_ENERGY, BONUS_WEAK},    {BONUS_ENERGY, BONUS_EXPLOSIVE},
        {BONUS_EXPLOSIVE, BONUS_WEAK},
    };
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        if (rivals[i][0] == bonus || rivals[i][1] == bonus)
            game->effects[rivals[i][rivals[i][0] == bonus]] = 0;
    }
    int before = bonus == BONUS_FREEZE ? 0 : game->effects[bonus];
    game->effects[bonus] = sim_clamp(before + ticks, 0, MAX_EFFECT_TICKS);
}

static void apply_plain(BreakoutGame *game, Bonus bonus)
{
    breakout_add_score(game, infos[bonus].points);
    if (infos[bonus].seconds > 0)
        start_effect(game, bonus, infos[bonus].seconds * TICKS_A_SECOND);
    switch (bonus) {
    case BONUS_LONGER:
    case BONUS_SHORTER:
        game->paddle.size = sim_clamp(game->paddle.size + (bonus == BONUS_LONGER ? 1 : -1),
                                      MIN_PADDLE_SIZE, MAX_PADDLE_SIZE);
        break;
    case BONUS_LIFE:
        game->lives += game->lives < MAX_LIVES;
        break;
    case BONUS_EXTRA_BALL:
        balls_add(game);
        break;
    case BONUS_DISABLE:
        memset(game->effects, 0, sizeof game->effects);
        break;
    case BONUS_MORE_TIME:
        for (Bonus effect = 0; effect < BONUS_KINDS; effect++) {
            if (game->effects[effect] && effect != BONUS_FREEZE)
                start_effect(game, effect, MORE_TIME_TICKS);
        }
        break;
    default:
        break;
    }
}

// Collects every helpful drop twice over, and sweeps the rest away.
static void play_joker(BreakoutGame *game)
{
    for (int i = 0; i < game->drop_count; i++) {
        for (int n = 0; n < 2 && infos[game->drops[i].bonus].nature == BONUS_HELPS; n++)
            apply_plain(game, game->drops[i].bonus);
    }
    game->drop_count = 0;
}

void bonuses_apply(BreakoutGame *game, Bonus bonus, SimEvents *events)
{
    while (bonus == BONUS_RANDOM)
        bonus = (Bonus)rng_below(&game->rng, BONUS_KINDS);
    sim_emit(events, (SimEvent){BREAKOUT_EVENT_BONUS, game->paddle.x, PADDLE_TOP, bonus});
    if (bonus == BONUS_JOKER)
        play_joker(game);
    else
        apply_plain(game, bonus);
}

static void move_drops(BreakoutGame *game, SimEvents *events)
{
    Box paddle = balls_paddle_box(game);
    for (int i = 0; i < game->drop_count;) {
        Drop *drop = &game->drops[i];
        Bonus bonus = drop->bonus;
        BonusNature nature = infos[bonus].nature;
        drop->y += DROP_SPEED;
        if ((nature == BONUS_HELPS && game->effects[BONUS_MAGNET]) ||
            (nature == BONUS_HARMS && game->effects[BONUS_PENALTY_MAGNET]))
            drop->x += sim_clamp(game->paddle.x - drop->x, -MAGNET_SPEED, MAGNET_SPEED);
        Box box = box_around(drop->x, drop->y, DROP_WIDTH / 2, DROP_HEIGHT / 2);
        bool caught = box_overlaps(box, paddle) && breakout_paddle_is_solid(game);
        if (!caught && box.top < FIELD_HEIGHT) {
            i++;
            continue;
        }
        memmove(drop, drop + 1, (--game->drop_count - i) * sizeof *drop);
        if (caught)
            bonuses_apply(game, bonus, events);
    }
}

static void move_shots(BreakoutGame *game, SimEvents *events)
{
    int gun = game->effects[BONUS_GUN];
    if (gun > 0 && gun % SHOT_INTERVAL == 0 && game->shot_count < MAX_SHOTS) {
        game->shots[game->shot_count++] = (Shot){game->paddle.x, PADDLE_TOP};
        sim_emit(events, (SimEvent){BREAKOUT_EVENT_SHOT, game->paddle.x, PADDLE_TOP, 0});
    }
    for (int i = game->shot_count - 1; i >= 0; i--) {
        Shot *shot = &game->shots[i];
        shot->y -= SHOT_SPEED;
        int cell = bricks_struck(&game->wall, box_around(shot->x, shot->y, 2 * PIXEL, 4 * PIXEL));
        if (cell != NO_CELL)
            bricks_hit(game, cell, events);
        if (cell != NO_CELL || shot->y < 0)
            *shot = game->shots[--game->shot_count];
    }
}

void bonuses_tick(BreakoutGame *game, SimEvents *events)
{
    move_shots(game, events);
    for (Bonus effect = 0; effect < BONUS_KINDS; effect++)
        game->effects[effect] -= game->effects[effect] > 0;
    move_drops(game, events);
}

void bonuses_reset(BreakoutGame *game)
{
    memset(game->effects, 0, sizeof game->effects);
    game->drop_count = 0;
    game->shot_count = 0;
    game->paddle.size = 0;
}
