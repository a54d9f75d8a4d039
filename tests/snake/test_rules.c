// The classic game.
#include "snake/fixture.h"

static void starts_in_the_corner(void)
{
    g_autoptr(SnakeGame) game = fixture_game("", 1);
    const Snake *snake = game->field.snakes;
    g_assert_cmpint(game->field.width, ==, 40);
    g_assert_cmpint(game->field.height, ==, 40);
    g_assert_cmpint(snake->length, ==, 2);
    fixture_expect_head(game, 0, 1);
    g_assert_cmpint(snake_segment(snake, 1).cell, ==, 0);
    g_assert_cmpint(snake_heading(snake), ==, SNAKE_DOWN);
    g_assert_cmpint(snake_field_count(&game->field, TILE_FOOD), ==, 1);
    g_assert_cmpint(snake_steps_a_second(0), ==, 1);
}

static void eating_adds_a_segment(void)
{
    g_autoptr(SnakeGame) game = fixture_game("", 1);
    fixture_walk(game, "DdD");
    g_assert_cmpint(game->field.snakes[0].length, ==, 3);
    g_assert_cmpint(game->score, ==, SNAKE_FOOD_SCORE);
}

static void reversing_is_ignored(void)
{
    g_autoptr(SnakeGame) game = fixture_game("", 1);
    fixture_walk(game, "U");
    fixture_expect_head(game, 0, 2);
    SnakeSteering steering = {0};
    snake_steering_push(&steering, game->field.snakes, SNAKE_UP);
    snake_steering_push(&steering, game->field.snakes, SNAKE_DOWN);
    g_assert_cmpint(steering.count, ==, 0);
}

static void two_turns_in_one_step_both_happen(void)
{
    g_autoptr(SnakeGame) game = fixture_game("", 1);
    fixture_walk(game, "DRRR");
    SnakeSteering steering = {0};
    snake_steering_push(&steering, game->field.snakes, SNAKE_UP);
    snake_steering_push(&steering, game->field.snakes, SNAKE_LEFT);
    snake_sim.tick(game, snake_steering_take(&steering, 0), NULL);
    fixture_expect_head(game, 3, 1);
    snake_sim.tick(game, snake_steering_take(&steering, 0), NULL);
    fixture_expect_head(game, 2, 1);
}

static void the_head_may_follow_the_tail(void)
{
    g_autoptr(SnakeGame) game = fixture_game("", 1);
    fixture_walk(game, "ddRULDRULD");
    g_assert_cmpint(game->ending, ==, SNAKE_GOING_ON);
    g_assert_cmpint(snake_field_count(&game->field, TILE_BODY), ==, 4);
    fixture_walk(game, "dRUL");
    g_assert_cmpint(game->ending, ==, SNAKE_HIT_BODY);
}

static void food_is_uniform_over_free_cells(void)
{
    enum { CELLS = 25, FREE_CELLS = 22, GAMES = FREE_CELLS * 200 };
    int counts[CELLS] = {0};
    for (int seed = 0; seed < GAMES; seed++) {
        g_autoptr(SnakeGame) game = fixture_game("width=5\nheight=5\n", seed);
        fixture_walk(game, "d");
        counts[snake_field_find(&game->field, TILE_FOOD)]++;
    }
    double chi_square = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (cell == 0 || cell == 5 || cell == 10)
            g_assert_cmpint(counts[cell], ==, 0);
        else
            chi_square += (counts[cell] - 200.0) * (counts[cell] - 200.0) / 200;
    }
    g_assert_cmpfloat(chi_square, <, 46.8); // One chance in a thousand, at 21 degrees of freedom.
}

static void filling_the_field_wins(void)
{
    g_autoptr(SnakeGame) game = fixture_game("width=2\nheight=2\n", 1);
    fixture_walk(game, "r");
    g_assert_cmpint(snake_field_find(&game->field, TILE_FOOD), ==, 1);
    fixture_walk(game, "u");
    g_assert_cmpint(game->ending, ==, SNAKE_FILLED);
    g_assert_cmpint(snake_sim.status(game).outcome, ==, SIM_WON);
}

static void every_edge_kills_on_that_step(void)
{
    const struct {
        const char *approach;
        int straight_steps;
    } edges[] = {{"R", 38}, {"D", 37}, {"RU", 0}, {"RDL", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++) {
        g_autoptr(SnakeGame) game = fixture_game("", 1);
        g_autofree char *straight = g_strnfill(edges[i].straight_steps + 1, '.');
        fixture_walk(game, edges[i].approach);
        fixture_walk(game, straight);
        g_assert_cmpint(game->ending, ==, SNAKE_HIT_WALL);
        g_assert_cmpint(snake_sim.status(game).outcome, ==, SIM_LOST);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/snake/starts-in-the-corner", starts_in_the_corner);
    g_test_add_func("/snake/eating-adds-a-segment", eating_adds_a_segment);
    g_test_add_func("/snake/reversing-is-ignored", reversing_is_ignored);
    g_test_add_func("/snake/two-turns-in-one-step-both-happen", two_turns_in_one_step_both_happen);
    g_test_add_func("/snake/the-head-may-follow-the-tail", the_head_may_follow_the_tail);
    g_test_add_func("/snake/food-is-uniform-over-free-cells", food_is_uniform_over_free_cells);
    g_test_add_func("/snake/filling-the-field-wins", filling_the_field_wins);
    g_test_add_func("/snake/every-edge-kills-on-that-step", every_edge_kills_on_that_step);
    return g_test_run();
}
