#include "cli/database.h"

#include "platform/paths.h"

Store *database_open(Cli *cli)
{
    g_autofree char *path = paths_database();
    g_autoptr(GError) error = NULL;
    Store *store = store_open(path, &error);
    if (!store)
        cli_bad_input(cli, "%s", error->message);
    else if (store_notice(store))
        cli_note(cli, "%s", store_notice(store));
    return store;
}
