#include "snake/autopilot.h"
#include "snake/fixture.h"

static void play_on(SnakeGame *game, int until_length)
{
    int area = snake_field_area(&game->field);
    Autopilot pilot = {0};
    while (game->ending == SNAKE_GOING_ON && game->field.snakes[0].length < until_length) {
        snake_sim.tick(game, snake_input(0, autopilot_steer(&pilot, &game->field)), NULL);
        g_assert_cmpint(game->steps, <=, area * area);
    }
}

static void fills_fields_of_every_shape(void)
{
    for (int width = SNAKE_MIN_SIDE; width <= 11; width++) {
        for (int height = SNAKE_MIN_SIDE; height <= 11; height++) {
            for (int seed = 0; seed < 3; seed++) {
                g_autofree char *settings =
                    g_strdup_printf("width=%d\nheight=%d\nfoods=%d\n", width, height,
                                    seed == 2 && width * height % 2 == 0 ? 3 : 1);
                g_autoptr(SnakeGame) game = fixture_game(settings, seed);
                play_on(game, G_MAXINT);
                g_assert_cmpint(game->ending, ==, SNAKE_FILLED);
            }
        }
    }
}

static void takes_over_from_a_person(void)
{
    g_autoptr(SnakeGame) game = fixture_game("width=16\nheight=16\n", 1);
    fixture_walk(game, "drrrdldddrrruuuu");
    play_on(game, 40);
    g_assert_cmpint(game->field.snakes[0].length, ==, 40);
}

static void finds_food_in_every_mode(void)
{
    for (SnakeMode mode = 0; mode < SNAKE_DUEL; mode++) {
        g_autofree char *settings =
            g_strdup_printf("mode=%s\nwidth=20\nheight=20\nmaze=12\n", snake_mode_names[mode]);
        g_autoptr(SnakeGame) game = fixture_game(settings, 1);
        play_on(game, 25);
        g_assert_cmpint(game->field.snakes[0].length, ==, 25);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/autopilot/fills-fields-of-every-shape", fills_fields_of_every_shape);
    g_test_add_func("/autopilot/takes-over-from-a-person", takes_over_from_a_person);
    g_test_add_func("/autopilot/finds-food-in-every-mode", finds_food_in_every_mode);
    return g_test_run();
}
