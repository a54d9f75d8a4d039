// Every kind of brick and bonus.
#include "breakout/bonuses.h"
#include "breakout/fixture.h"

#define FULL_ROW "dddddddddddddd"

// Up at the second cell of the fixture's first row, and far enough to have bounced.
static void shoot(BreakoutGame *game)
{
    fixture_throw(game, 85, 187, 0);
    fixture_run(game, 3, 0, 0);
}

static void wait_for(BreakoutGame *game, int ticks)
{
    game->ball_count = 0;
    balls_serve(game);
    fixture_run(game, ticks, 0, 0);
}

static const Brick *target(const BreakoutGame *game)
{
    return &game->wall.bricks[FIXTURE_CELL + 1];
}

// By a real drop, so that catching is tested too.
static void give(BreakoutGame *game, char letter)
{
    bonuses_release(game, bonus_from_letter(letter), game->paddle.x, PADDLE_TOP);
    g_assert_cmpint(fixture_run(game, 1, 0, BREAKOUT_EVENT_BONUS), ==, 1);
}

static BreakoutGame *game_with(const char *bricks, const char *bonuses)
{
    BreakoutGame *game = fixture_game(bricks);
    for (; *bonuses; bonuses++)
        give(game, *bonuses);
    return game;
}

static void bricks_take_their_hits(void)
{
    static const char *const by_hits[] = {"E#@", "axdefghijkFGHIJK*!", "by", "cz", "v"};
    for (int hits = 0; hits < (int)G_N_ELEMENTS(by_hits); hits++) {
        for (const char *letter = by_hits[hits]; *letter; letter++) {
            g_autoptr(BreakoutGame) game = fixture_game((char[]){'.', *letter, 0});
            int taken = 0;
            for (; taken < 9 && target(game)->kind != BRICK_NONE; taken++)
                shoot(game);
            g_assert_cmpint(taken, ==, hits ? hits : 9);
        }
    }
}

static void bricks_heal_in_four_seconds(void)
{
    g_autoptr(BreakoutGame) game = fixture_game(".z");
    shoot(game);
    shoot(game);
    wait_for(game, 390);
    g_assert_cmpint(target(game)->hits, ==, 1);
    wait_for(game, 10);
    g_assert_cmpint(target(game)->hits, ==, 2);
    wait_for(game, 2000);
    g_assert_cmpint(target(game)->hits, ==, 3);
}

static void explosions_chain_and_make_combos(void)
{
    g_autoptr(BreakoutGame) game = fixture_game("#***vd");
    shoot(game);
    wait_for(game, 100);
    g_assert_cmpint(game->wall.breakable, ==, 2);
    g_assert_cmpint(game->wall.bricks[FIXTURE_CELL].kind, ==, BRICK_STONE);
    g_assert_cmpint(game->score, ==, 3 * 50 + 2 * 200);
}

static void bricks_grow_but_not_over_a_ball(void)
{
    g_autoptr(BreakoutGame) game = fixture_game("E!");
    shoot(game);
    g_assert_cmpint(game->wall.breakable, ==, 1 + 6);
}

static int angles_off(const char *bricks, const char *bonuses)
{
    g_autoptr(BreakoutGame) game = game_with(bricks, bonuses);
    int odd = 0;
    for (int i = 0; i < 10; i++) {
        shoot(game);
        odd += game->balls[0].angle != 180;
    }
    return odd;
}

static void chaos_scatters_the_ball(void)
{
    g_assert_cmpint(angles_off(".#", ""), ==, 0);
    g_assert_cmpint(angles_off(".@", ""), >, 7);
    g_assert_cmpint(angles_off(".#", "c"), >, 7);
}

static void balls_have_powers(void)
{
    for (const char *letter = "v#@E"; *letter; letter++) {
        g_autoptr(BreakoutGame) energy = game_with((char[]){'.', *letter, 0}, "m");
        shoot(energy);
        g_assert_cmpint(target(energy)->kind, ==, *letter == 'E' ? BRICK_WALL : BRICK_NONE);
        g_assert_cmpint(energy->balls[0].angle, ==, *letter == 'E' ? 180 : 0);
    }
    g_autoptr(BreakoutGame) explosive = game_with("vvvv", "*");
    shoot(explosive);
    wait_for(explosive, 20);
    g_assert_cmpint(explosive->wall.breakable, ==, 2);

    g_autoptr(BreakoutGame) weak = game_with(".v", "W");
    weak->wall.bricks[FIXTURE_CELL + 1].hits = 200;
    for (int i = 0; i < 100; i++)
        shoot(weak);
    g_assert_cmpint(target(weak)->hits, >, 125);
    g_assert_cmpint(target(weak)->hits, <, 155);
}

static void simple_bonuses(void)
{
    g_autoptr(BreakoutGame) plain = fixture_game("");
    g_autoptr(BreakoutGame) gifted = game_with("", "012345lb+>");
    g_assert_cmpint(gifted->score, ==, 18700);
    g_assert_cmpint(gifted->lives, ==, plain->lives + 1);
    g_assert_cmpint(gifted->ball_count, ==, 2);
    g_assert_cmpint(gifted->paddle.width, >, plain->paddle.width);
    g_assert_cmpint(breakout_ball_speed(gifted), >, breakout_ball_speed(plain));
    g_autoptr(BreakoutGame) slowed = game_with("", "-><");
    g_assert_cmpint(slowed->paddle.width, <, plain->paddle.width);
    g_assert_cmpint(breakout_ball_speed(slowed), <, breakout_ball_speed(plain));
}

static void effects_last_stretch_and_end(void)
{
    g_autoptr(BreakoutGame) game = game_with("", "d&");
    wait_for(game, 26 * TICKS_A_SECOND);
    g_assert_cmpint(game->effects[BONUS_DARKNESS], >, 0);
    wait_for(game, TICKS_A_SECOND);
    g_assert_cmpint(game->effects[BONUS_DARKNESS], ==, 0);
    g_autoptr(BreakoutGame) disabled = game_with("", "dm!");
    g_assert_cmpint(disabled->effects[BONUS_DARKNESS] + disabled->effects[BONUS_ENERGY], ==, 0);
}

static void paddles_have_powers(void)
{
    SimInput right = breakout_input((BreakoutControls){.push = 1});
    g_autoptr(BreakoutGame) sticky = game_with("", "s");
    fixture_throw(sticky, 400, 450, 180);
    g_assert_cmpint(fixture_run(sticky, 100, 0, BREAKOUT_EVENT_LAUNCH), ==, 0);
    g_assert_true(breakout_holds_ball(sticky));
    g_assert_cmpint(fixture_run(sticky, 220, 0, BREAKOUT_EVENT_LAUNCH), ==, 1);

    g_autoptr(BreakoutGame) frozen = game_with("", "f");
    fixture_run(frozen, 100, right, 0);
    g_assert_cmpint(frozen->paddle.x, ==, FIELD_WIDTH / 2);
    fixture_run(frozen, 1, right, 0);
    g_assert_cmpint(frozen->paddle.x, >, FIELD_WIDTH / 2);

    for (int moving = 0; moving < 2; moving++) {
        g_autoptr(BreakoutGame) ghost = game_with("", "~");
        fixture_throw(ghost, 415, 350, 180);
        g_assert_cmpint(fixture_run(ghost, 35, moving ? right : 0, BREAKOUT_EVENT_PADDLE), ==,
                        moving);
    }
    g_autoptr(BreakoutGame) armed = game_with(FULL_ROW, "p");
    g_assert_cmpint(fixture_run(armed, 100, 0, BREAKOUT_EVENT_BREAK), ==, 2);
}

static void the_floor_saves_a_ball(void)
{
    g_autoptr(BreakoutGame) game = game_with("", "w");
    fixture_throw(game, 100, 450, 180);
    g_assert_cmpint(fixture_run(game, 900, 0, BREAKOUT_EVENT_LIFE_LOST), ==, 0);
    g_assert_cmpint(fixture_run(game, 400, 0, BREAKOUT_EVENT_LIFE_LOST), ==, 1);
}

static void magnets_pull_their_own_kind(void)
{
    for (int harmful = 0; harmful < 2; harmful++) {
        g_autoptr(BreakoutGame) game = game_with("", harmful ? "{" : "}");
        bonuses_release(game, BONUS_LONGER, 50 * PIXEL, 100 * PIXEL);
        bonuses_release(game, BONUS_SHORTER, 750 * PIXEL, 100 * PIXEL);
        wait_for(game, 300);
        g_assert_cmpint(game->paddle.size, ==, harmful ? -1 : 1);
    }
}

static void showers_jokers_and_surprises(void)
{
    g_autoptr(BreakoutGame) game = game_with(".d", "g");
    shoot(game);
    bonuses_release(game, BONUS_SHORTER, 0, 0);
    give(game, 'j');
    g_assert_cmpint(game->score, ==, 50 + 2 * 1000);
    g_assert_cmpint(game->drop_count, ==, 0);
    g_assert_cmpint(game->paddle.size, ==, 0);

    guint32 seen = 0;
    for (int i = 0; i < 400; i++) {
        SimEvents events = {0};
        bonuses_apply(game, BONUS_RANDOM, &events);
        seen |= 1U << (unsigned)events.items[0].value;
    }
    g_assert_cmphex(seen, ==, (1U << BONUS_KINDS) - 1 - (1U << BONUS_RANDOM));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bricks/take-their-hits", bricks_take_their_hits);
    g_test_add_func("/bricks/heal-in-four-seconds", bricks_heal_in_four_seconds);
    g_test_add_func("/bricks/explosions-chain-and-make-combos", explosions_chain_and_make_combos);
    g_test_add_func("/bricks/grow-but-not-over-a-ball", bricks_grow_but_not_over_a_ball);
    g_test_add_func("/bonuses/chaos-scatters-the-ball", chaos_scatters_the_ball);
    g_test_add_func("/bonuses/balls-have-powers", balls_have_powers);
    g_test_add_func("/bonuses/simple", simple_bonuses);
    g_test_add_func("/bonuses/effects-last-stretch-and-end", effects_last_stretch_and_end);
    g_test_add_func("/bonuses/paddles-have-powers", paddles_have_powers);
    g_test_add_func("/bonuses/the-floor-saves-a-ball", the_floor_saves_a_ball);
    g_test_add_func("/bonuses/magnets-pull-their-own-kind", magnets_pull_their_own_kind);
    g_test_add_func("/bonuses/showers-jokers-and-surprises", showers_jokers_and_surprises);
    return g_test_run();
}
