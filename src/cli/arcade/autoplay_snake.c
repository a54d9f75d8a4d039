#include "arcade/replay_text.h"
#include "cli/arcade/arcade.h"
#include "snake/autopilot.h"
#include "snake/snake.h"

typedef struct {
    JsonArray *start;
    JsonArray *food;
    GString *moves;
} Trace;

static void add_cell(JsonArray *cells, const SnakeField *field, int cell)
{
    if (cell == SNAKE_NO_CELL)
        return;
    JsonArray *pair = json_array_new();
    json_array_add_int_element(pair, cell % field->width);
    json_array_add_int_element(pair, cell / field->width);
    json_array_add_array_element(cells, pair);
}

static Trace play(Run *run)
{
    const SnakeField *field = &((const SnakeGame *)run->state)->field;
    const Snake *snake = &field->snakes[0];
    Trace trace = {json_array_new(), json_array_new(), g_string_new(NULL)};
    for (int i = 0; i < snake->length; i++)
        add_cell(trace.start, field, snake_segment(snake, i).cell);
    add_cell(trace.food, field, snake_field_find(field, TILE_FOOD));
    Autopilot pilot = {0};
    while (run_status(run).outcome == SIM_PLAYING && run->replay->ticks < REPLAY_MAX_TICKS) {
        int length = snake->length;
        SnakeDirection direction = autopilot_steer(&pilot, field);
        run_tick(run, snake_input(0, direction), NULL);
        g_string_append_c(trace.moves, "URDL"[snake_heading(snake)]);
        if (snake->length > length)
            add_cell(trace.food, field, snake_field_find(field, TILE_FOOD));
    }
    return trace;
}

static void report(Cli *cli, const Replay *replay, bool won, const Trace *trace)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)replay->seed);
    cli_say(cli, won ? _("Seed %s: won (steps: %d)") : _("Seed %s: lost (steps: %d)"), seed,
            replay->ticks);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "seed", seed);
    json_object_set_boolean_member(object, "won", won);
    json_object_set_int_member(object, "steps", replay->ticks);
    json_object_set_int_member(object, "score", replay->score);
    replay_set_hash(object, replay->hash);
    if (trace) {
        cli_say(cli, "%s", trace->moves->str);
        json_object_set_array_member(object, "start", json_array_ref(trace->start));
        json_object_set_array_member(object, "food", json_array_ref(trace->food));
        json_object_set_string_member(object, "moves", trace->moves->str);
    }
    cli_emit(cli, object);
}

static bool read_size(const char *text, SnakeSetup *setup)
{
    g_auto(GStrv) sides = g_regex_split_simple("[xX×]", text, 0, 0);
    gint64 width;
    gint64 height;
    if (g_strv_length(sides) != 2 ||
        !g_ascii_string_to_signed(sides[0], 10, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, &width, NULL) ||
        !g_ascii_string_to_signed(sides[1], 10, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, &height, NULL))
        return false;
    setup->width = (int)width;
    setup->height = (int)height;
    return true;
}

void autoplay_snake(Cli *cli, const Autoplay *options)
{
    SnakeSetup setup = snake_classic_setup;
    g_autofree char *size = g_utf8_make_valid(options->size ? options->size : "30x30", -1);
    if (!read_size(size, &setup)) {
        cli_wrong_usage(cli, _("The size must be like 30x30, with sides from %d to %d, not “%s”."),
                        SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, size);
        return;
    }
    if (options->games < 1) {
        cli_wrong_usage(cli, "%s", _("The number of games must be at least 1."));
        return;
    }
    g_autofree char *settings = snake_setup_format(&setup);
    gint64 steps = 0;
    int wins = 0;
    for (int i = 0; i < options->games; i++) {
        cli_progress(cli, _("Game %d of %d"), i + 1, options->games);
        Run *run = run_new(&snake_sim, settings, options->seed + i, NULL);
        Trace trace = play(run);
        bool won = run_status(run).outcome == SIM_WON;
        report(cli, run_replay(run), won, options->trace ? &trace : NULL);
        if (options->recording)
            replay_write(run->replay, options->recording);
        steps += run->replay->ticks;
        wins += won;
        json_array_unref(trace.start);
        json_array_unref(trace.food);
        g_string_free(trace.moves, TRUE);
        run_free(run);
    }
    if (options->games > 1)
        cli_say(cli, _("Won %d of %d, in a mean of %.0f steps."), wins, options->games,
                (double)steps / options->games);
}
