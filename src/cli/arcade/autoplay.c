#include <gio/gio.h>
#include <stdio.h>

#include "cli/arcade/arcade.h"

// Through GIO, which replaces a file safely and yet can write to a pipe or a device.
static bool write_recording(Cli *cli, const char *path, const Buffer *recording)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    if (g_str_equal(path, "-"))
        return fwrite(recording->data, 1, recording->length, stdout) == recording->length;
    return g_file_replace_contents(file, recording->data, recording->length, NULL, FALSE,
                                   G_FILE_CREATE_NONE, NULL, NULL, &error) ||
           cli_bad_input(cli, "%s: %s", path, error->message);
}

static void play(Cli *cli, const Autoplay *options)
{
    bool has_snake_option = options->size || options->trace || options->games != 1;
    bool has_breakout_option = options->levels || options->difficulty;
    bool snake = g_str_equal(cli->args[0], "snake");
    if (!snake && !g_str_equal(cli->args[0], "breakout"))
        cli_wrong_usage(cli, _("The autopilot plays snake or breakout, not “%s”."), cli->args[0]);
    else if (snake ? has_breakout_option : has_snake_option)
        cli_wrong_usage(cli, "%s",
                        _("--size, --games and --trace are for snake; --levels and --difficulty "
                          "for breakout."));
    else if (snake)
        autoplay_snake(cli, options);
    else
        autoplay_breakout(cli, options);
}

static void run(Cli *cli)
{
    g_autofree char *seed = NULL;
    g_autofree char *record = NULL;
    g_autofree char *size = NULL;
    g_autofree char *levels = NULL;
    g_autofree char *difficulty = NULL;
    Autoplay options = {.games = 1, .seed = g_random_int()};
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("The first game’s seed (default: at random)"),
         "N"},
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &record, N_("Write the replays to this file"),
         "FILE"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size, N_("Snake: the field (default: 30x30)"), "WxH"},
        {"games", 0, 0, G_OPTION_ARG_INT, &options.games, N_("Snake: how many games to play"), "N"},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &options.trace,
         N_("Snake: give the start, the food and every move"), NULL},
        {"levels", 0, 0, G_OPTION_ARG_FILENAME, &levels,
         N_("Breakout: a level set (default: the campaign)"), "FILE"},
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
         N_("Breakout: beginner, intermediate or advanced"), "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, entries, 1, 1))
        return;
    if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &options.seed, NULL)) {
        cli_wrong_usage(cli, _("The seed must be a whole number from 0, not “%s”."), seed);
        return;
    }
    Buffer recording = {0};
    options.recording = record ? &recording : NULL;
    options.size = size;
    options.levels = levels;
    options.difficulty = difficulty;
    play(cli, &options);
    if (record && recording.length > 0)
        write_recording(cli, record, &recording);
    buffer_clear(&recording);
}

const Command command_autoplay = {"autoplay", "snake|breakout",
                                  N_("Let the autopilot play an arcade game."), run};
