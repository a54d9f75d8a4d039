// teahouse-cli: finds the command and runs it.
#include <stdio.h>

#include "cli/cli.h"
#include "cli/commands.h"
#include "platform/language.h"
#include "platform/paths.h"

#define DECLARE(name) extern const Command command_##name;
#define ADDRESS(name) &command_##name,
CLI_COMMANDS(DECLARE)
static const Command *const commands[] = {CLI_COMMANDS(ADDRESS) NULL};

static void print_help(Cli *cli)
{
    cli->json = false;
    cli_say(cli, "%s\n", _("Usage: teahouse-cli COMMAND [OPTION…] [ARGUMENT…]"));
    for (const Command *const *command = commands; *command; command++)
        cli_say(cli, "  %-9s %s", (*command)->name, _((*command)->summary));
    cli_say(cli, "\n%s", _("Every command takes --help, and --json for output that scripts read."));
}

static void dispatch(Cli *cli, char **words)
{
    for (; *words && g_str_equal(*words, "--json"); words++)
        cli->json = true;
    if (!*words) {
        print_help(cli);
        cli->status = CLI_WRONG_USAGE;
        return;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, *words)) {
        print_help(cli);
        return;
    }
    if (g_str_equal(*words, "--version")) {
        puts("teahouse-cli " TEAHOUSE_VERSION);
        return;
    }
    for (const Command *const *command = commands; *command; command++) {
        if (g_str_equal(*words, (*command)->name)) {
            cli->command = *command;
            cli->args = g_strdupv(words);
            cli->command->run(cli);
            return;
        }
    }
    cli_wrong_usage(cli, _("There is no command “%s”."), *words);
}

int main(int argc, char **argv)
{
    g_set_prgname("teahouse-cli");
    paths_init(argv[0]);
    language_init(LANGUAGE_SYSTEM);

    Cli cli = {0};
    dispatch(&cli, argv + 1);
    cli_progress_clear(&cli);
    g_strfreev(cli.args);
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_bad_input(&cli, "%s", _("The output could not be written."));
    return (int)cli.status;
}
