// Finds the action that follows the word "library".
#include "cli/library/actions.h"

#define PREFIX "library "

static const Command actions[] = {
    {PREFIX "import", "PATH...", N_("Add the games in files and folders."), action_import},
    {PREFIX "list", "", N_("List the games, or those that match a search."), action_list},
    {PREFIX "export", "FILE", N_("Write the games, or those that match a search, to a file."),
     action_export},
    {PREFIX "explore", "gomoku|xiangqi",
     N_("Show the moves played from a position, and how they scored."), action_explore},
    {PREFIX "show", "ID...", N_("Print games whole."), action_show},
    {PREFIX "delete", "ID...", N_("Delete games."), action_delete},
};

static void print_help(Cli *cli)
{
    cli->json = false;
    cli_say(cli, "%s\n", _("Usage: teahouse-cli library ACTION [OPTION…] [ARGUMENT…]"));
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        cli_say(cli, "  %-9s %s", actions[i].name + strlen(PREFIX), _(actions[i].summary));
}

static void run(Cli *cli)
{
    char **word = cli->args + 1;
    for (; *word && g_str_equal(*word, "--json"); word++)
        cli->json = true;
    if (!*word || g_str_equal(*word, "--help") || g_str_equal(*word, "-h")) {
        print_help(cli);
        cli->status = *word ? CLI_DONE : CLI_WRONG_USAGE;
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(*word, actions[i].name + strlen(PREFIX))) {
            GStrv rest = g_strdupv(word);
            g_strfreev(cli->args);
            cli->args = rest;
            cli->command = &actions[i];
            actions[i].run(cli);
            return;
        }
    }
    cli_wrong_usage(cli, _("There is no command “%s”."), *word);
}

const Command command_library = {"library", "ACTION",
                                 N_("Import, search, explore and export the library."), run};
