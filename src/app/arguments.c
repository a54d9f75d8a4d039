#include "app/arguments.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "app/home.h"
#include "app/table/table-page.h"
#include "tabletop/match.h"

G_GNUC_NORETURN static void refuse(const char *cause)
{
    g_printerr("teahouse: %s\n%s\n", cause, _("Try “teahouse --help”."));
    exit(EXIT_USAGE);
}

static void check_launch(const Arguments *arguments)
{
    const char *opponent = arguments->launch.opponent;
    if (arguments->launch.start_new && !arguments->game)
        refuse(_("--new needs a game: gomoku, xiangqi, snake or breakout."));
    if (!opponent)
        return;
    if (!arguments->game || arguments->game->open != table_open || !arguments->launch.start_new)
        refuse(_("--opponent goes with “gomoku --new” or “xiangqi --new”."));
    if (strcmp(opponent, "human") != 0 &&
        !g_ascii_string_to_signed(opponent, 10, LEVEL_MIN, LEVEL_MAX, NULL, NULL))
        refuse(_("The opponent must be “human” or a level from 1 to 10."));
}

Arguments arguments_parse(char **argv)
{
    static gboolean start_new, version;
    static char *opponent, **words;
    const GOptionEntry options[] = {
        {"new", 0, 0, G_OPTION_ARG_NONE, &start_new, N_("Start a new game at once"), NULL},
        {"opponent", 0, 0, G_OPTION_ARG_STRING, &opponent,
         N_("Another person, or a level from 1 to 10"), "human|LEVEL"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words, NULL, NULL},
        {0},
    };
    g_autoptr(GOptionContext) parser = g_option_context_new("[GAME | FILE]");
    g_option_context_set_summary(parser, _("GAME is gomoku, xiangqi, snake or breakout. FILE is a "
                                           "game record, a level set or a replay."));
    g_option_context_add_main_entries(parser, options, GETTEXT_PACKAGE);
    g_auto(GStrv) copy = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(parser, &copy, &error))
        refuse(error->message);
    if (version) {
        g_print("teahouse %s\n", TEAHOUSE_VERSION);
        exit(EXIT_SUCCESS);
    }
    if (words && words[1])
        refuse(_("Give one game or one file."));

    Arguments arguments = {.game = words ? home_find_game(words[0]) : NULL,
                           .launch = {start_new, opponent}};
    if (words && !arguments.game)
        arguments.file = words[0];
    check_launch(&arguments);
    if (arguments.file && !g_file_test(arguments.file, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_name(arguments.file);
        g_autofree char *cause = g_strdup_printf(_("There is no game or file called “%s”."), name);
        refuse(cause);
    }
    return arguments;
}
