// `library import` and `library export`.
#include "cli/database.h"
#include "cli/library/actions.h"
#include "records/read.h"
#include "store/library_files.h"

static void on_problem(const char *message, void *cli)
{
    cli_bad_input(cli, "%s", message);
}

static void on_import_progress(double fraction, const ImportTally *tally, void *cli)
{
    cli_progress(cli, _("Importing: %.0f%%, games added: %d"), 100 * fraction, tally->added);
}

static void report_import(Cli *cli, const ImportTally *tally)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "added", tally->added);
    json_object_set_int_member(object, "duplicates", tally->duplicates);
    json_object_set_int_member(object, "other_files", tally->other_files);
    json_object_set_int_member(object, "problems", tally->problems);
    cli_emit(cli, object);
    cli_say(cli, _("Games added: %d. Already in the library: %d."), tally->added,
            tally->duplicates);
    if (tally->other_files > 0)
        cli_say(cli, _("Files that hold no games: %d."), tally->other_files);
}

// An interrupt needs no handling: each batch of games is stored whole, and a second run skips them.
void action_import(Cli *cli)
{
    g_autofree char *encoding = NULL;
    const GOptionEntry entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
         N_("The files’ encoding, if it is detected wrongly"), "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(Store) store = cli_parse(cli, entries, 1, CLI_ANY_NUMBER) ? database_open(cli) : NULL;
    if (!store)
        return;
    const ImportOptions options = {encoding, NULL, on_import_progress, on_problem, cli};
    ImportTally tally = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    for (char **path = cli->args; *path && !error; path++) {
        if (!g_str_equal(*path, "-")) {
            g_ptr_array_add(files, g_file_new_for_path(*path));
            continue;
        }
        g_autoptr(GBytes) bytes = cli_read(cli, *path, RECORDS_MAX_BYTES);
        if (bytes)
            library_import_bytes(store, *path, bytes, &options, &tally, &error);
    }
    if (error || !library_import(store, files, &options, &tally, &error))
        cli_bad_input(cli, "%s", error->message);
    report_import(cli, &tally);
}

static void on_export_progress(double fraction, void *cli)
{
    cli_progress(cli, _("Exporting: %.0f%%"), 100 * fraction);
}

static void report_export(Cli *cli, const ExportedFile *file)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "file", file->path);
    json_object_set_int_member(object, "games", file->games);
    cli_emit(cli, object);
    cli_say(cli, ngettext("%s: %d game", "%s: %d games", file->games), file->path, file->games);
    g_autofree char *losses = records_loss_text(file->losses);
    if (losses)
        cli_note(cli, "%s: %s", file->path, losses);
}

void action_export(Cli *cli)
{
    g_auto(Filter) filter = {0};
    g_autoptr(Store) store = filter_parse(cli, &filter, NULL, 1) ? database_open(cli) : NULL;
    g_autoptr(GArray) ids = store ? filter_search(cli, &filter, store) : NULL;
    if (!ids)
        return;
    const ExportOptions options = {NOTATION_PLAIN, NULL, on_export_progress, on_problem, cli};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) files = library_export(store, ids, cli->args[0], &options, &error);
    if (g_error_matches(error, RECORDS_ERROR, RECORDS_ERROR_UNKNOWN_FORMAT))
        cli_wrong_usage(cli, "%s: %s", cli->args[0], error->message);
    else if (!files)
        cli_bad_input(cli, "%s: %s", cli->args[0], error->message);
    for (guint i = 0; files && i < files->len; i++)
        report_export(cli, files->pdata[i]);
}
