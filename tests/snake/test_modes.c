#include "snake/autopilot.h"
#include "snake/fixture.h"
#include "snake/mazes.h"
#include "snake/scatter.h"

#define SMALL "width=16\nheight=16\n"

static bool is_open(const SnakeField *field, int cell)
{
    return cell != SNAKE_NO_CELL && field->tiles[cell] != TILE_WALL &&
           field->tiles[cell] != TILE_POISON;
}

// Food may land on any open cell, so each must be reachable and have a way out.
static void expect_fair_field(const SnakeField *field)
{
    bool seen[SNAKE_MAX_CELLS] = {true};
    int queue[SNAKE_MAX_CELLS] = {0};
    int count = 1;
    for (int i = 0; i < count; i++) {
        int exits = 0;
        for (SnakeDirection way = 0; way < SNAKE_DIRECTIONS; way++) {
            int next = snake_field_step(field, queue[i], way);
            if (!is_open(field, next))
                continue;
            exits++;
            if (!seen[next])
                queue[count++] = next;
            seen[next] = true;
        }
        g_assert_cmpint(exits, >=, 2);
    }
    int closed = snake_field_count(field, TILE_WALL) + snake_field_count(field, TILE_POISON);
    g_assert_cmpint(count + closed, ==, snake_field_area(field));
}

static void mazes_are_fair_at_any_size(void)
{
    g_assert_cmpint(SNAKE_MAZES, >=, 12);
    for (int maze = 0; maze < SNAKE_MAZES; maze++) {
        for (int side = SNAKE_MIN_FANCY_SIDE; side <= SNAKE_MAX_SIDE; side++) {
            g_autofree char *settings = g_strdup_printf("mode=maze\nmaze=%d\nwidth=%d\nheight=%d\n",
                                                        maze, side, side % 3 ? side : 80 - side);
            g_autoptr(SnakeGame) game = fixture_game(settings, 1);
            g_assert_cmpint(snake_field_count(&game->field, TILE_WALL), >, 0);
            g_assert_cmpint(snake_field_count(&game->field, TILE_BODY), ==, 2);
            expect_fair_field(&game->field);
        }
    }
}

static void scattered_obstacles_stay_fair(void)
{
    for (int seed = 0; seed < 20; seed++) {
        g_autoptr(SnakeGame) game =
            fixture_game(seed % 2 ? "mode=walls\n" SMALL : "mode=poison\n" SMALL, seed);
        SnakeTile tile = seed % 2 ? TILE_WALL : TILE_POISON;
        int before = snake_field_count(&game->field, tile);
        fixture_walk(game, "d");
        g_assert_cmpint(snake_field_count(&game->field, tile), >, before);
        while ((seed % 2 ? scatter_wall : scatter_poison)(&game->field, &game->rng) !=
               SNAKE_NO_CELL)
            continue;
        expect_fair_field(&game->field);
    }
}

static void edges_wrap(void)
{
    g_autoptr(SnakeGame) game = fixture_game("mode=wrap\n" SMALL, 1);
    fixture_walk(game, "LUU");
    fixture_expect_head(game, 15, 15);
}

static void portals_lead_to_their_twins(void)
{
    g_autoptr(SnakeGame) game = fixture_game("mode=portals\n" SMALL, 1);
    const int *portals = game->field.portals;
    g_assert_cmpint(snake_field_step(&game->field, portals[0] - 1, SNAKE_RIGHT), ==,
                    portals[1] + 1);
    g_assert_cmpint(snake_field_step(&game->field, portals[3] + 16, SNAKE_UP), ==, portals[2] - 16);
}

static void poison_shortens_or_kills(void)
{
    g_autoptr(SnakeGame) game = fixture_game("mode=poison\n" SMALL, 1);
    game->field.tiles[5 * 16] = game->field.tiles[6 * 16] = TILE_POISON;
    fixture_walk(game, "dddD");
    g_assert_cmpint(game->field.snakes[0].length, ==, 2);
    g_assert_cmpint(game->score, ==, 0);
    fixture_walk(game, "D");
    g_assert_cmpint(game->ending, ==, SNAKE_POISONED);
}

static void time_runs_out(void)
{
    g_autoptr(SnakeGame) game = fixture_game("mode=timed\nspeed=0\n" SMALL, 1);
    for (int i = 0; game->ending == SNAKE_GOING_ON; i++)
        fixture_walk(game, (char[]){"RULD"[i % 4], 0});
    g_assert_cmpint(game->ending, ==, SNAKE_TIME_UP);
    g_assert_cmpint(game->steps, ==, SNAKE_TIMED_SECONDS);
}

static void a_peaceful_snake_waits(void)
{
    g_autoptr(SnakeGame) game = fixture_game("mode=peaceful\n" SMALL, 1);
    fixture_walk(game, "ddddRULLL");
    fixture_expect_head(game, 1, 4);
    fixture_walk(game, "U");
    fixture_expect_head(game, 1, 3);
}

static void duels_are_won_and_drawn(void)
{
    g_autoptr(SnakeGame) won = fixture_game("mode=duel\n" SMALL, 1);
    snake_sim.tick(won, snake_input(0, SNAKE_LEFT) | snake_input(1, SNAKE_LEFT), NULL);
    g_assert_cmpint(won->winner, ==, 1);

    g_autoptr(SnakeGame) drawn = fixture_game("mode=duel\nwidth=17\nheight=17\n", 1);
    for (int i = 0; drawn->ending == SNAKE_GOING_ON; i++)
        snake_sim.tick(drawn, i == 7 ? snake_input(0, SNAKE_RIGHT) | snake_input(1, SNAKE_LEFT) : 0,
                       NULL);
    g_assert_cmpint(drawn->ending, ==, SNAKE_HIT_BODY);
    g_assert_cmpint(drawn->winner, ==, SNAKE_NOBODY);
    fixture_expect_head(drawn, 7, 8);
}

static void rivals_beat_an_idler_but_not_an_expert(void)
{
    int wins[2] = {0};
    for (int seed = 0; seed < 12; seed++) {
        bool expert = seed % 2;
        g_autoptr(SnakeGame) game =
            fixture_game("mode=rivals\nrivals=1\nwidth=20\nheight=20\n", seed);
        Autopilot pilot = {0};
        while (game->ending == SNAKE_GOING_ON && game->steps < 5000) {
            SnakeDirection circling = (5 - game->steps % 4) % 4;
            snake_sim.tick(
                game, snake_input(0, expert ? autopilot_steer(&pilot, &game->field) : circling),
                NULL);
        }
        wins[expert] += game->winner == (expert ? 0 : 1);
    }
    g_assert_cmpint(wins[0], >=, 4);
    g_assert_cmpint(wins[1], >=, 4);
}

static void random_play_keeps_the_field_whole(void)
{
    for (int seed = 0; seed < 4 * SNAKE_MODES; seed++) {
        g_autofree char *settings = g_strdup_printf("mode=%s\nfoods=9\nrivals=3\n" SMALL,
                                                    snake_mode_names[seed % SNAKE_MODES]);
        g_autoptr(SnakeGame) game = fixture_game(settings, seed);
        Rng rng = rng_from_seed(seed);
        Autopilot pilot = {0};
        while (game->ending == SNAKE_GOING_ON && game->steps < 600) {
            SimInput input = snake_input(0, autopilot_steer(&pilot, &game->field));
            snake_sim.tick(game, rng_below(&rng, 30) ? input : (SimInput)rng_next(&rng), NULL);
            int segments = 0;
            for (const Snake *snake = game->field.snakes;
                 snake < game->field.snakes + game->field.snake_count; snake++) {
                for (int i = 0; i < snake->length; i++, segments++)
                    g_assert_cmpint(game->field.tiles[snake_segment(snake, i).cell], ==, TILE_BODY);
            }
            g_assert_cmpint(snake_field_count(&game->field, TILE_BODY), ==, segments);
            g_assert_cmpint(snake_field_count(&game->field, TILE_FOOD), ==, 9);
            g_assert_cmpint(game->score, >=, 0);
        }
    }
}

static void each_day_has_its_own_challenge(void)
{
    g_autofree char *yesterday = NULL;
    for (int date = 20270101; date <= 20270131; date++) {
        SnakeSetup setup = snake_daily_setup(date);
        char *settings = snake_setup_format(&setup);
        g_autoptr(SnakeGame) game = fixture_game(settings, date);
        g_assert_cmpint(game->setup.daily, ==, date);
        *strstr(settings, "daily") = '\0';
        g_assert_cmpstr(settings, !=, yesterday);
        g_free(yesterday);
        yesterday = settings;
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modes/mazes-are-fair-at-any-size", mazes_are_fair_at_any_size);
    g_test_add_func("/modes/scattered-obstacles-stay-fair", scattered_obstacles_stay_fair);
    g_test_add_func("/modes/edges-wrap", edges_wrap);
    g_test_add_func("/modes/portals-lead-to-their-twins", portals_lead_to_their_twins);
    g_test_add_func("/modes/poison-shortens-or-kills", poison_shortens_or_kills);
    g_test_add_func("/modes/time-runs-out", time_runs_out);
    g_test_add_func("/modes/a-peaceful-snake-waits", a_peaceful_snake_waits);
    g_test_add_func("/modes/duels-are-won-and-drawn", duels_are_won_and_drawn);
    g_test_add_func("/modes/rivals-beat-an-idler-but-not-an-expert",
                    rivals_beat_an_idler_but_not_an_expert);
    g_test_add_func("/modes/random-play-keeps-the-field-whole", random_play_keeps_the_field_whole);
    g_test_add_func("/modes/each-day-has-its-own-challenge", each_day_has_its_own_challenge);
    return g_test_run();
}
