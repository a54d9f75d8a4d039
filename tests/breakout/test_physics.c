#include <stdlib.h>

#include "breakout/autopilot.h"
#include "breakout/fixture.h"

#define CELL_WIDTH (800.0 / LEVEL_COLUMNS)
enum { ROW_BOTTOM = (FIXTURE_ROW + 1) * 20 };

static BreakoutGame *classic(BreakoutDifficulty difficulty, uint64_t seed)
{
    return fixture_play((BreakoutSetup){.difficulty = difficulty}, NULL, seed);
}

static BreakoutGame *fastest(const char *bricks)
{
    BreakoutGame *game = fixture_game(bricks);
    game->rally_ticks = 90 * TICKS_A_SECOND;
    game->effects[BONUS_FAST] = 1000;
    return game;
}

static void classic_layout(void)
{
    g_autoptr(BreakoutGame) game = classic(BREAKOUT_INTERMEDIATE, 1);
    g_autoptr(BreakoutGame) other = classic(BREAKOUT_INTERMEDIATE, 2);
    g_assert_cmpint(game->wall.rows, ==, 5);
    g_assert_cmpint(game->wall.breakable, ==, 50);
    g_assert_cmpint(game->paddle.width * 10, ==, FIELD_WIDTH);
    g_assert_cmpint(memcmp(game->wall.bricks, other->wall.bricks, sizeof game->wall.bricks), !=, 0);
    fixture_run(game, 500, 0, 0);
    g_assert_cmpint(game->balls[0].x, ==, game->paddle.x);
    g_assert_cmpint(game->balls[0].y + BALL_RADIUS, ==, PADDLE_TOP);
    g_assert_cmpint(breakout_sim.status(game).tick_us, <=, 10000);
}

static void difficulties_differ(void)
{
    for (BreakoutDifficulty level = BREAKOUT_BEGINNER; level < BREAKOUT_ADVANCED; level++) {
        g_autoptr(BreakoutGame) easier = classic(level, 1);
        g_autoptr(BreakoutGame) harder = classic(level + 1, 1);
        g_assert_cmpint(easier->lives, >, harder->lives);
        g_assert_cmpint(easier->paddle.width, >, harder->paddle.width);
        g_assert_cmpint(breakout_ball_speed(easier), <, breakout_ball_speed(harder));
    }
}

static void games_are_won_and_lost(void)
{
    g_autoptr(BreakoutGame) won = classic(BREAKOUT_ADVANCED, 1);
    PaddlePilot pilot = {0};
    for (int i = 0; i < 30000; i++)
        fixture_run(won, 1, paddle_pilot_steer(&pilot, won), 0);
    g_assert_cmpint(won->outcome, ==, SIM_WON);
    g_assert_cmpint(won->wall.breakable, ==, 0);

    g_autoptr(BreakoutGame) lost = classic(BREAKOUT_INTERMEDIATE, 1);
    SimInput hide = breakout_input((BreakoutControls){.push = -MAX_PUSH, .launch = true});
    g_assert_cmpint(fixture_run(lost, 30000, hide, BREAKOUT_EVENT_LIFE_LOST), ==, 3);
    g_assert_cmpint(lost->outcome, ==, SIM_LOST);
}

// Throws a ball whose centre would pass through (x, y) after 30 pixels.
static void throw_at(BreakoutGame *game, double x, double y, int angle)
{
    fixture_throw(game, x - 30.0 * balls_sine(angle) / SINE_ONE,
                  y + 30.0 * balls_cosine(angle) / SINE_ONE, angle);
}

static void a_corner_gives_one_bounce(void)
{
    for (int angle = -30; angle <= 75; angle += 5) {
        for (int graze = 0; graze < 8; graze++) {
            g_autoptr(BreakoutGame) game = fastest(".....v");
            throw_at(game, 5 * CELL_WIDTH - graze * 0.5, ROW_BOTTOM + graze * 0.5 * (angle > 0),
                     angle);
            g_assert_cmpint(fixture_run(game, 10, 0, BREAKOUT_EVENT_DENT), ==, 1);
        }
    }
}

static void a_seam_gives_one_bounce(void)
{
    for (int angle = -70; angle <= 70; angle += 7) {
        for (int offset = -8; offset <= 8; offset++) {
            g_autoptr(BreakoutGame) game = fastest("dddddddddddddd");
            throw_at(game, 7 * CELL_WIDTH + offset, ROW_BOTTOM + 6, angle);
            g_assert_cmpint(fixture_run(game, 10, 0, BREAKOUT_EVENT_BREAK), ==, 1);
            g_assert_cmpint(game->balls[0].angle, ==, 180 - angle);
        }
    }
}

static void the_paddle_gives_one_bounce_and_aims(void)
{
    for (int angle = 110; angle <= 250; angle += 10) {
        for (int offset = -30; offset <= 30; offset += 5) {
            g_autoptr(BreakoutGame) game = fastest("");
            throw_at(game, 400 + offset, (double)(PADDLE_TOP - BALL_RADIUS) / PIXEL, angle);
            g_assert_cmpint(fixture_run(game, 10, 0, BREAKOUT_EVENT_PADDLE), ==, 1);
            int leaving = (game->balls[0].angle + 180) % 360 - 180;
            g_assert_cmpint(abs(leaving - offset * MAX_AIM / 38), <=, 4);
        }
    }
}

static void the_paddle_never_traps_the_ball(void)
{
    for (int x = 6; x < 330; x += 9) {
        for (int y = 460; y <= 486; y += 2) {
            g_autoptr(BreakoutGame) game = fixture_game("");
            game->paddle.x = (x + 40) * PIXEL;
            fixture_throw(game, x, y, 110);
            SimInput slam = breakout_input(y % 4 ? (BreakoutControls){.pointing = true}
                                                 : (BreakoutControls){.push = -MAX_PUSH});
            for (int tick = 0; tick < 30; tick++) {
                fixture_run(game, 1, slam, 0);
                Box ball = box_around(game->balls[0].x, game->balls[0].y, BALL_RADIUS, BALL_RADIUS);
                g_assert_false(box_overlaps(ball, balls_paddle_box(game)));
            }
            g_assert_cmpint(game->balls[0].y, <=, PADDLE_TOP - BALL_RADIUS); // Hit, or served anew.
        }
    }
}

static void a_flat_ball_steepens(void)
{
    for (int angle = 80; angle <= 100; angle++) {
        g_autoptr(BreakoutGame) game = fixture_game("");
        fixture_throw(game, 793.5, 300, angle);
        g_assert_cmpint(fixture_run(game, 1, 0, BREAKOUT_EVENT_BOUNCE), ==, 1);
        g_assert_cmpint(abs(game->balls[0].angle - 270), >=, MIN_STEEPNESS);
    }
}

static int ticks_to_get_down(BreakoutGame *game)
{
    int ticks = 0;
    for (; game->balls[0].y < 400 * PIXEL && ticks < 6000; ticks++)
        fixture_run(game, 1, 0, 0);
    return ticks;
}

static void a_looping_ball_gets_out(void)
{
    g_autoptr(BreakoutGame) shelf = fixture_game("...E");
    fixture_throw(shelf, 3.5 * CELL_WIDTH, 100, 0);
    g_assert_cmpint(ticks_to_get_down(shelf), <, BALL_RECALL_TICKS / 2);

    g_autoptr(BreakoutGame) cage = fixture_game("EEE...........E.E...........EEE..ddd");
    fixture_throw(cage, 1.5 * CELL_WIDTH, ROW_BOTTOM + 10, 40);
    g_assert_cmpint(ticks_to_get_down(cage), ==, BALL_RECALL_TICKS);
    g_assert_cmpint(cage->lives, ==, 2);
}

static void the_paddle_stops_at_the_wall(void)
{
    g_autoptr(BreakoutGame) game = classic(BREAKOUT_BEGINNER, 1);
    fixture_run(game, 300, breakout_input((BreakoutControls){.push = -MAX_PUSH}), 0);
    g_assert_cmpint(balls_paddle_box(game).left, ==, 0);
    fixture_run(game, 300, breakout_input((BreakoutControls){.pointing = true, .pointer = 5000}),
                0);
    g_assert_cmpint(balls_paddle_box(game).right, ==, FIELD_WIDTH);
}

static void the_last_brick_never_takes_long(void)
{
    // The paddle keeps the ball in play, but nothing can reach the brick.
    g_autoptr(BreakoutGame) game = fixture_game("EEEEEEEEEEEEEE");
    PaddlePilot pilot = {0};
    for (int i = 0; i < 15 * TICKS_A_SECOND; i++)
        fixture_run(game, 1, paddle_pilot_steer(&pilot, game), 0);
    g_assert_cmpint(game->outcome, ==, SIM_WON);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/physics/classic-layout", classic_layout);
    g_test_add_func("/physics/difficulties-differ", difficulties_differ);
    g_test_add_func("/physics/games-are-won-and-lost", games_are_won_and_lost);
    g_test_add_func("/physics/a-corner-gives-one-bounce", a_corner_gives_one_bounce);
    g_test_add_func("/physics/a-seam-gives-one-bounce", a_seam_gives_one_bounce);
    g_test_add_func("/physics/the-paddle-gives-one-bounce-and-aims",
                    the_paddle_gives_one_bounce_and_aims);
    g_test_add_func("/physics/the-paddle-never-traps-the-ball", the_paddle_never_traps_the_ball);
    g_test_add_func("/physics/a-flat-ball-steepens", a_flat_ball_steepens);
    g_test_add_func("/physics/a-looping-ball-gets-out", a_looping_ball_gets_out);
    g_test_add_func("/physics/the-paddle-stops-at-the-wall", the_paddle_stops_at_the_wall);
    g_test_add_func("/physics/the-last-brick-never-takes-long", the_last_brick_never_takes_long);
    return g_test_run();
}
