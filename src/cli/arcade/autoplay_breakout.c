#include "arcade/replay_text.h"
#include "breakout/autopilot.h"
#include "breakout/campaign.h"
#include "cli/arcade/arcade.h"

// Returns whether it was cleared.
static bool play_level(Cli *cli, Run *run, PaddlePilot *pilot)
{
    const BreakoutGame *game = run->state;
    int index = game->cleared;
    int first_tick = run->replay->ticks;
    int fireworks = 0;
    while (game->outcome == SIM_PLAYING && game->cleared == index &&
           run->replay->ticks < REPLAY_MAX_TICKS) {
        SimEvents events;
        run_tick(run, paddle_pilot_steer(pilot, game), &events);
        for (int i = 0; i < events.count; i++)
            fireworks += events.items[i].kind == BREAKOUT_EVENT_ROCKET;
    }
    bool cleared = game->cleared > index;
    int number = game->setup.first_level + index + 1;
    int ticks = run->replay->ticks - first_tick;
    const char *name = game->levels[index].name;
    cli_say(cli,
            cleared ? _("%d. %s: cleared in %d s, score %d")
                    : _("%d. %s: lost after %d s, score %d"),
            number, game->setup.mode == BREAKOUT_CAMPAIGN ? _(name) : name, ticks / TICKS_A_SECOND,
            game->score);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "level", number);
    json_object_set_string_member(object, "name", name);
    json_object_set_boolean_member(object, "cleared", cleared);
    json_object_set_int_member(object, "ticks", ticks);
    json_object_set_int_member(object, "score", game->score);
    json_object_set_int_member(object, "lives", game->lives);
    json_object_set_int_member(object, "fireworks", fireworks);
    replay_set_hash(object, run_replay(run)->hash);
    cli_emit(cli, object);
    return cleared;
}

// One run goes through the levels, as a player's does. If it is lost, another takes up the rest.
static void play_set(Cli *cli, const Autoplay *options, BreakoutSetup setup, const LevelSet *set)
{
    for (setup.set_size = set->count; setup.first_level < set->count;) {
        g_autofree char *settings = breakout_setup_format(&setup, set->levels);
        Error error;
        Run *run = run_new(&breakout_sim, settings, options->seed, &error);
        if (!run) {
            cli_bad_input(cli, _("The game cannot start: %s"), error.message);
            return;
        }
        PaddlePilot pilot = {0};
        do
            setup.first_level++;
        while (play_level(cli, run, &pilot) && run_status(run).outcome == SIM_PLAYING);
        if (options->recording)
            replay_write(run->replay, options->recording);
        run_free(run);
    }
}

void autoplay_breakout(Cli *cli, const Autoplay *options)
{
    BreakoutSetup setup = {.mode = options->levels ? BREAKOUT_SET : BREAKOUT_CAMPAIGN};
    const char *difficulty = options->difficulty ? options->difficulty : "intermediate";
    while (!g_str_equal(breakout_difficulty_names[setup.difficulty], difficulty)) {
        if (++setup.difficulty == BREAKOUT_DIFFICULTIES) {
            cli_wrong_usage(cli,
                            _("The difficulty is beginner, intermediate or advanced, not “%s”."),
                            difficulty);
            return;
        }
    }
    g_autofree char *name = g_path_get_basename(options->levels ? options->levels : "");
    level_set_text(setup.set_name, name, (int)strlen(name));
    LevelSet set = options->levels ? levels_read(cli, options->levels) : campaign_levels();
    play_set(cli, options, setup, &set);
    level_set_clear(&set);
}
