#include "breakout/fixture.h"

#include <stdlib.h>

BreakoutGame *fixture_play(BreakoutSetup setup, const Level *levels, uint64_t seed)
{
    g_autofree char *settings = breakout_setup_format(&setup, levels);
    BreakoutGame *game = g_new0(BreakoutGame, 1);
    g_assert_true(breakout_sim.init(game, settings, seed, NULL));
    return game;
}

BreakoutGame *fixture_game(const char *bricks)
{
    Level level;
    level_clear(&level);
    level.bricks[LEVEL_COLUMNS - 1] = 'v';
    for (int i = 0; bricks[i]; i++)
        level.bricks[FIXTURE_CELL + i] = bricks[i];
    return fixture_play(
        (BreakoutSetup){.mode = BREAKOUT_SET, .difficulty = BREAKOUT_ADVANCED, .set_size = 1},
        &level, 1);
}

void fixture_throw(BreakoutGame *game, double x, double y, int angle)
{
    game->ball_count = 1;
    game->balls[0] =
        (Ball){.x = (int)(x * PIXEL), .y = (int)(y * PIXEL), .angle = (angle + 360) % 360};
}

bool fixture_balls_are_sound(const BreakoutGame *game)
{
    const BrickWall *wall = &game->wall;
    for (const Ball *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->x < BALL_RADIUS || ball->x > FIELD_WIDTH - BALL_RADIUS || ball->y < BALL_RADIUS ||
            ball->y >= FIELD_HEIGHT || abs(ball->angle % 180 - 90) <= 10)
            return false;
        // By its corners, and not by the function that the game uses.
        for (int corner = 0; corner < 4; corner++) {
            int x = ball->x + (corner % 2 ? BALL_RADIUS - 1 : -BALL_RADIUS);
            int y = ball->y + (corner / 2 ? BALL_RADIUS - 1 : -BALL_RADIUS) - wall->top;
            if (y >= 0 && y < wall->rows * wall->cell_height &&
                wall->bricks[y / wall->cell_height * wall->columns + x / wall->cell_width].kind !=
                    BRICK_NONE)
                return false;
        }
    }
    return true;
}

int fixture_run(BreakoutGame *game, int ticks, SimInput input, BreakoutEventKind counted)
{
    int count = 0;
    for (; ticks > 0 && game->outcome == SIM_PLAYING; ticks--) {
        SimEvents events;
        events.count = 0;
        breakout_sim.tick(game, input, &events);
        g_assert_true(fixture_balls_are_sound(game));
        for (int i = 0; i < events.count; i++)
            count += events.items[i].kind == (int)counted;
    }
    return count;
}

GPtrArray *fixture_installed_sets(void)
{
    static const char folder[] = "/usr/share/games/lbreakouthd/levels";
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    if (!dir) {
        g_test_skip("lbreakouthd-data is not installed");
        return NULL;
    }
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));)
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    return paths;
}

LevelSet fixture_read_set(const char *path)
{
    g_autofree char *text = NULL;
    gsize length;
    g_assert_true(g_file_get_contents(path, &text, &length, NULL));
    return level_set_parse(text, length);
}
