#include "snake/fixture.h"

SnakeGame *fixture_game(const char *settings, uint64_t seed)
{
    SnakeGame *game = g_new0(SnakeGame, 1);
    g_assert_true(snake_sim.init(game, settings, seed, NULL));
    return game;
}

void fixture_put_food(SnakeGame *game, int x, int y)
{
    for (int cell; (cell = snake_field_find(&game->field, TILE_FOOD)) != SNAKE_NO_CELL;)
        game->field.tiles[cell] = TILE_EMPTY;
    game->field.tiles[y * game->field.width + x] = TILE_FOOD;
}

void fixture_walk(SnakeGame *game, const char *moves)
{
    static const char letters[] = "URDL";
    SnakeField *field = &game->field;
    for (; *moves; moves++) {
        g_assert_cmpint(game->ending, ==, SNAKE_GOING_ON);
        const char *letter = strchr(letters, g_ascii_toupper(*moves));
        SnakeDirection way =
            letter ? (SnakeDirection)(letter - letters) : snake_heading(field->snakes);
        int next = snake_field_step(field, snake_segment(field->snakes, 0).cell, way);
        if (g_ascii_islower(*moves))
            fixture_put_food(game, next % field->width, next / field->width);
        else
            fixture_put_food(game, field->width - 2, field->height - 2);
        snake_sim.tick(game, letter ? snake_input(0, way) : 0, NULL);
    }
}

void fixture_expect_head(const SnakeGame *game, int x, int y)
{
    g_assert_cmpint(snake_segment(game->field.snakes, 0).cell, ==, y * game->field.width + x);
}
