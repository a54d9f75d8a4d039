// Snake's words and controls.
#include <glib/gi18n.h>
#include <math.h>

#include "app/arcade/entries.h"
#include "app/arcade/snake/chooser.h"
#include "app/arcade/snake/view.h"
#include "app/arcade/words.h"
#include "snake/mazes.h"

static char *daily_settings(int date)
{
    SnakeSetup setup = snake_daily_setup(date);
    return snake_setup_format(&setup);
}

static char *demo_settings(void)
{
    return snake_setup_format(
        &(SnakeSetup){.width = 16, .height = 16, .speed = SNAKE_SPEEDS - 1, .foods = 1});
}

static char *describe_table(const char *table)
{
    SnakeSetup setup;
    if (!snake_setup_parse(&setup, table, NULL))
        return g_strdup(_("Snake"));
    if (setup.daily)
        return words_for_daily(setup.daily);
    GString *text = g_string_new(snake_mode_title(setup.mode));
    if (setup.mode == SNAKE_MAZE)
        g_string_append_printf(text, " · %s", _(snake_maze_name(setup.maze)));
    if (setup.mode == SNAKE_RIVALS)
        g_string_append_printf(text, " ×%d", setup.rivals);
    g_string_append_printf(text, " · %d×%d · %s", setup.width, setup.height,
                           snake_speed_title(setup.speed));
    if (setup.foods > 1) {
        g_string_append(text, " · ");
        g_string_append_printf(text, ngettext("%d food", "%d foods", setup.foods), setup.foods);
    }
    return g_string_free(text, FALSE);
}

static char *key_names(Settings *settings, Action up)
{
    g_autofree char *first = keys_label(settings, up);
    g_autofree char *second = keys_label(settings, up + ACTION_LEFT);
    g_autofree char *third = keys_label(settings, up + ACTION_DOWN);
    g_autofree char *fourth = keys_label(settings, up + ACTION_RIGHT);
    return g_strjoin(" ", first, second, third, fourth, NULL);
}

static Notice describe_start(const void *state, Settings *settings)
{
    SnakeMode mode = ((const SnakeGame *)state)->setup.mode;
    g_autofree char *first = key_names(settings, ACTION_UP);
    g_autofree char *second = key_names(settings, ACTION_SECOND_UP);
    g_autofree char *keys =
        g_strdup_printf(mode == SNAKE_DUEL ? _("Gold steers with %s, and Jade with %s.")
                                           : _("Press %s or %s to start."),
                        first, second);
    return (Notice){g_strdup(snake_mode_title(mode)),
                    g_strjoin("\n", snake_mode_description(mode), keys, NULL)};
}

static Notice describe_ending(const void *state)
{
    static const char *const causes[] = {
        [SNAKE_GOING_ON] = "",
        [SNAKE_HIT_WALL] = N_("The snake ran into a wall."),
        [SNAKE_HIT_BODY] = N_("The snake ran into a body."),
        [SNAKE_POISONED] = N_("The snake was too short to survive the toadstool."),
        [SNAKE_TIME_UP] = N_("The 90 seconds are over."),
        [SNAKE_FILLED] = N_("The snake fills the whole field."),
        [SNAKE_OUTLASTED] = N_("All the other snakes have crashed."),
        [SNAKE_WON_RACE] = N_("The race to 25 is over."),
    };
    const SnakeGame *game = state;
    const char *heading = game->winner == 0 ? _("You win!") : _("Game over");
    if (game->ending == SNAKE_TIME_UP)
        heading = _("Time is up");
    else if (game->setup.mode == SNAKE_DUEL && game->winner == SNAKE_NOBODY)
        heading = _("A draw");
    else if (game->setup.mode == SNAKE_DUEL)
        heading = game->winner == 0 ? _("Jade wins!") : _("Gold wins!");
    return (Notice){g_strdup(heading), g_strdup(_(causes[game->ending]))};
}

static void read_out(const Scene *scene, Reading readings[MAX_READINGS])
{
    static const char *const names[] = {N_("Jade"), N_("Gold"), N_("Indigo"), N_("Blossom")};
    const SnakeGame *game = scene->state;
    const SnakeField *field = &game->field;
    if (field->snake_count > 1) {
        for (int i = 0; i < field->snake_count; i++)
            reading_set(&readings[i],
                        i == 0 && game->setup.mode == SNAKE_RIVALS ? _("You") : _(names[i]),
                        field->snakes[i].alive ? "%d / %d" : "✕  %d / %d", field->snakes[i].eaten,
                        SNAKE_RACE_FOODS);
        return;
    }
    bool timed = game->setup.mode == SNAKE_TIMED;
    int rate = snake_steps_a_second(game->setup.speed);
    g_autofree char *time =
        words_for_duration((timed ? snake_steps_left(game) + rate - 1 : game->steps) / rate);
    reading_set(&readings[0], _("Length"), "%d", field->snakes[0].length);
    reading_set(&readings[1], timed ? _("Time left") : _("Time"), "%s", time);
    if (scene->ghost)
        reading_set(&readings[2], _("Ghost"), "%d", ((const SnakeGame *)scene->ghost)->score);
}

static FieldSize field_size(const void *state)
{
    const SnakeField *field = &((const SnakeGame *)state)->field;
    return (FieldSize){field->width, field->height, true};
}

static SnakeDirection turn_towards(const SnakeField *field, const Hands *hands)
{
    const Snake *snake = &field->snakes[0];
    div_t head = div(snake_segment(snake, 0).cell, field->width);
    if (snake_dx(snake_heading(snake)) != 0)
        return hands->y < head.quot + 0.5 ? SNAKE_UP : SNAKE_DOWN;
    return hands->x < head.rem + 0.5 ? SNAKE_LEFT : SNAKE_RIGHT;
}

static bool press(void *data, const void *state, Action action, const Hands *hands)
{
    SnakeDriver *driver = data;
    const SnakeGame *game = state;
    if (action == ACTION_GO)
        return false;
    // In a duel, the keys on the left of the keyboard steer the snake that starts on the left.
    int player = game->setup.mode == SNAKE_DUEL && action <= ACTION_LEFT;
    SnakeDirection direction = action == ACTION_CLICK ? turn_towards(&game->field, hands)
                                                      : (SnakeDirection)(action % SNAKE_DIRECTIONS);
    snake_steering_push(&driver->steering[player], &game->field.snakes[player], direction);
    return true;
}

static SimInput take_input(void *data, const void *state, const Hands *hands)
{
    SnakeDriver *driver = data;
    return snake_steering_take(&driver->steering[0], 0) |
           snake_steering_take(&driver->steering[1], 1);
}

static void update_hint(void *data, const void *state)
{
    SnakeDriver *driver = data;
    const SnakeGame *game = state;
    if (driver->planned_step != game->steps + 1)
        autopilot_steer(&driver->pilot, &game->field);
    driver->planned_step = game->steps + 1;
}

static SimInput autopilot(void *data, const void *state)
{
    const Autopilot *pilot = &((SnakeDriver *)data)->pilot;
    update_hint(data, state);
    return snake_input(0, pilot->path.steps[pilot->next]);
}

static bool wants_ghost(const void *state, Settings *settings)
{
    return ((const SnakeGame *)state)->field.snake_count == 1 &&
           settings_flag(settings, &snake_ghost_setting);
}

const ArcadeGame snake_game = {
    .sim = &snake_sim,
    .entry = &snake_entry,
    .chosen_settings = snake_chosen_settings,
    .daily_settings = daily_settings,
    .demo_settings = demo_settings,
    .new_chooser = snake_chooser_new,
    .describe_table = describe_table,
    .describe_start = describe_start,
    .describe_ending = describe_ending,
    .read_out = read_out,
    .field_size = field_size,
    .draw = snake_view_draw,
    .react = snake_view_react,
    .preview_ticks = 400,
    .driver_size = sizeof(SnakeDriver),
    .press = press,
    .take_input = take_input,
    .autopilot = autopilot,
    .update_hint = update_hint,
    .wants_ghost = wants_ghost,
};
