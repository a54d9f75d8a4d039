#include "cli/arcade/arcade.h"

LevelSet levels_read(Cli *cli, const char *path)
{
    g_autoptr(GBytes) bytes = cli_read(cli, path, LEVEL_SET_FILE_LIMIT);
    if (!bytes)
        return (LevelSet){0};
    LevelSet set = level_set_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    for (int i = 0; i < set.fault_count; i++) {
        g_autofree char *cause =
            g_strdup_printf(_("Line %d: %s"), set.faults[i].line, _(set.faults[i].cause));
        cli_bad_input(cli, "%s: %s", path, cause);
    }
    return set;
}

static void list_levels(Cli *cli, const char *path)
{
    LevelSet set = levels_read(cli, path);
    for (int i = 0; i < set.count; i++) {
        const Level *level = &set.levels[i];
        int bricks = level_count_bricks(level);
        const char *name = *level->name ? level->name : _("Untitled");
        if (*level->author)
            cli_say(cli, ngettext("%d. %s, by %s: %d brick", "%d. %s, by %s: %d bricks", bricks),
                    i + 1, name, level->author, bricks);
        else
            cli_say(cli, ngettext("%d. %s: %d brick", "%d. %s: %d bricks", bricks), i + 1, name,
                    bricks);
        JsonObject *object = json_object_new();
        json_object_set_string_member(object, "file", path);
        json_object_set_int_member(object, "level", i + 1);
        json_object_set_string_member(object, "name", level->name);
        json_object_set_string_member(object, "author", level->author);
        json_object_set_int_member(object, "bricks", bricks);
        json_object_set_int_member(object, "breakable", level_count_breakable(level));
        cli_emit(cli, object);
    }
    level_set_clear(&set);
}

static void run(Cli *cli)
{
    if (!cli_parse(cli, NULL, 1, CLI_ANY_NUMBER))
        return;
    for (int i = 0; i < cli->arg_count; i++)
        list_levels(cli, cli->args[i]);
}

const Command command_levels = {"levels", "FILE...",
                                N_("List the levels of LBreakout2 level sets."), run};
