#include "snake/setup.h"

#include "arcade/options.h"
#include "base/buffer.h"
#include "base/rng.h"
#include "snake/mazes.h"

const char *const snake_mode_names[SNAKE_MODES + 1] = {
    "classic", "wrap", "maze", "portals", "walls", "poison", "timed", "peaceful", "duel", "rivals",
};

const SnakeSetup snake_classic_setup = {
    .mode = SNAKE_CLASSIC, .width = 40, .height = 40, .speed = 4, .foods = 1, .rivals = 2};

int snake_steps_a_second(int speed)
{
    static const int steps[SNAKE_SPEEDS] = {1, 3, 5, 7, 10, 14, 20};
    return steps[speed];
}

SnakeSetup snake_daily_setup(int date)
{
    static const SnakeMode modes[] = {SNAKE_WRAP,   SNAKE_MAZE,  SNAKE_PORTALS, SNAKE_GROWING_WALLS,
                                      SNAKE_POISON, SNAKE_TIMED, SNAKE_RIVALS};
    Rng rng = rng_from_seed(date);
    SnakeSetup setup = snake_classic_setup;
    setup.daily = date;
    setup.mode = modes[date % COUNT_OF(modes)];
    setup.height = 20 + 2 * (int)rng_below(&rng, 3);
    setup.width = setup.height + 6;
    setup.speed = 3 + (int)rng_below(&rng, 2);
    setup.foods = 1 + (int)rng_below(&rng, 3);
    setup.maze = (int)rng_below(&rng, SNAKE_MAZES);
    return setup;
}

char *snake_setup_format(const SnakeSetup *setup)
{
    Buffer text = {0};
    buffer_printf(&text, "mode=%s\nwidth=%d\nheight=%d\nspeed=%d\nfoods=%d\n",
                  snake_mode_names[setup->mode], setup->width, setup->height, setup->speed,
                  setup->foods);
    // What the mode ignores must not split its score table.
    if (setup->mode == SNAKE_MAZE)
        buffer_printf(&text, "maze=%d\n", setup->maze);
    if (setup->mode == SNAKE_RIVALS)
        buffer_printf(&text, "rivals=%d\n", setup->rivals);
    if (setup->daily)
        buffer_printf(&text, "daily=%d\n", setup->daily);
    return buffer_take(&text);
}

bool snake_setup_parse(SnakeSetup *setup, const char *settings, Error *error)
{
    *setup = snake_classic_setup;
    int mode = SNAKE_CLASSIC;
    if (!options_choice(settings, "mode", snake_mode_names, &mode, error))
        return false;
    setup->mode = (SnakeMode)mode;
    int min_side = mode == SNAKE_CLASSIC ? SNAKE_MIN_SIDE : SNAKE_MIN_FANCY_SIDE;
    return options_number(settings, "width", min_side, SNAKE_MAX_SIDE, &setup->width, error) &&
           options_number(settings, "height", min_side, SNAKE_MAX_SIDE, &setup->height, error) &&
           options_number(settings, "speed", 0, SNAKE_SPEEDS - 1, &setup->speed, error) &&
           options_number(settings, "foods", 1, SNAKE_MAX_FOODS, &setup->foods, error) &&
           options_number(settings, "maze", 0, SNAKE_MAZES - 1, &setup->maze, error) &&
           options_number(settings, "rivals", 1, SNAKE_MAX_RIVALS, &setup->rivals, error) &&
           options_number(settings, "daily", 0, 99991231, &setup->daily, error);
}
