// `library list`, `show`, `delete` and `explore`.
#include "cli/board/describe.h"
#include "cli/database.h"
#include "cli/library/actions.h"
#include "records/write.h"

static JsonObject *describe_game(gint64 id, const Record *record, int plies)
{
    JsonObject *tags = json_object_new();
    for (size_t i = 0; i < record->tag_count; i++)
        json_object_set_string_member(tags, record->tags[i].name, record->tags[i].value);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "id", id);
    json_object_set_string_member(object, "game", record->rules->name);
    json_object_set_object_member(object, "tags", tags);
    json_object_set_string_member(object, "result", result_text(record->result));
    json_object_set_int_member(object, "moves", plies);
    return object;
}

static const char *or_else(const char *text, const char *fallback)
{
    return text ? text : fallback;
}

static void list_game(Cli *cli, Store *store, gint64 id)
{
    int plies;
    g_autoptr(GError) error = NULL;
    Record *record = library_load_details(store, id, &plies, &error);
    if (!record) {
        if (error->code != STORE_ERROR_NOT_FOUND) // Deleted since the search.
            cli_bad_input(cli, _("Game %d: %s"), (int)id, error->message);
        return;
    }
    cli_emit(cli, describe_game(id, record, plies));
    g_autofree char *line = g_strdup_printf(
        "%6d  %-7s  %-10s  %-7s  %s – %s  %s", (int)id, record->rules->name,
        or_else(record_tag(record, "Date"), ""), result_text(record->result),
        or_else(record_player(record, SIDE_FIRST), "?"),
        or_else(record_player(record, SIDE_SECOND), "?"),
        or_else(record_tag(record, "Event"), or_else(record_tag(record, "Title"), "")));
    cli_say(cli, "%s", g_strchomp(g_strdelimit(line, "\n", ' ')));
    record_free(record);
}

void action_list(Cli *cli)
{
    g_auto(Filter) filter = {0};
    int offset = 0;
    int limit = G_MAXINT;
    const GOptionEntry entries[] = {
        {"offset", 0, 0, G_OPTION_ARG_INT, &offset, N_("Skip this many games"), "N"},
        {"limit", 0, 0, G_OPTION_ARG_INT, &limit, N_("List at most this many games"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!filter_parse(cli, &filter, entries, 0) ||
        !cli_check_range(cli, "--offset", offset, 0, G_MAXINT) ||
        !cli_check_range(cli, "--limit", limit, 0, G_MAXINT))
        return;
    g_autoptr(Store) store = database_open(cli);
    g_autoptr(GArray) ids = store ? filter_search(cli, &filter, store) : NULL;
    if (!ids)
        return;
    guint end = MIN(ids->len, (guint)offset + (guint)limit);
    for (guint i = (guint)offset; i < end; i++)
        list_game(cli, store, g_array_index(ids, gint64, i));
    if (!cli->json && (ids->len == 0 || offset > 0 || end < ids->len))
        cli_note(cli, _("Games found: %u."), ids->len);
}

static void for_each_id(Cli *cli, bool (*act)(Cli *cli, Store *store, gint64 id, GError **error))
{
    g_autoptr(Store) store = cli_parse(cli, NULL, 1, CLI_ANY_NUMBER) ? database_open(cli) : NULL;
    for (char **word = cli->args; store && *word; word++) {
        gint64 id;
        g_autoptr(GError) error = NULL;
        if (!g_ascii_string_to_signed(*word, 10, 0, G_MAXINT64, &id, NULL))
            cli_bad_input(cli, _("“%s” is not the number of a game."), *word);
        else if (!act(cli, store, id, &error))
            cli_bad_input(cli, "%s", error->message);
    }
}

static bool show_game(Cli *cli, Store *store, gint64 id, GError **error)
{
    Record *record = library_load(store, id, error);
    if (!record)
        return false;
    g_autofree char *text = records_to_text(record, describe_notation());
    JsonObject *object = describe_game(id, record, (int)record_line_end(record->root)->ply);
    json_object_set_string_member(object, "text", text);
    cli_emit(cli, object);
    cli_say(cli, "%s", text);
    record_free(record);
    return true;
}

void action_show(Cli *cli)
{
    for_each_id(cli, show_game);
}

static bool delete_game(Cli *cli, Store *store, gint64 id, GError **error)
{
    return library_delete(store, id, error);
}

void action_delete(Cli *cli)
{
    for_each_id(cli, delete_game);
}

static void list_move(Cli *cli, const Game *game, const LibraryMove *move)
{
    char text[MOVE_TEXT_SIZE];
    game_format_move(game, move->move, NOTATION_PLAIN, text);
    Side mover = game_side_to_move(game);
    int wins = move->results[result_win_for(mover)];
    int losses = move->results[result_win_for(side_other(mover))];
    int draws = move->results[RESULT_DRAW];
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "move", text);
    json_object_set_int_member(object, "games", move->games);
    json_object_set_int_member(object, "wins", wins);
    json_object_set_int_member(object, "losses", losses);
    json_object_set_int_member(object, "draws", draws);
    cli_emit(cli, object);
    game_format_move(game, move->move, describe_notation(), text);
    cli_say(cli, "%-8s %7d  +%d −%d =%d", text, move->games, wins, losses, draws);
}

void action_explore(Cli *cli)
{
    g_auto(StartOptions) start = {0};
    const Rules *rules = start_parse(cli, &start, NULL, 0);
    g_autoptr(Store) store = rules ? database_open(cli) : NULL;
    Game *game = store ? start_game(cli, rules, &start) : NULL;
    if (!game)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) moves = library_explore(store, game, &error);
    if (!moves)
        cli_bad_input(cli, "%s", error->message);
    else if (moves->len == 0)
        cli_say(cli, "%s", _("No game in the library goes on from this position."));
    for (guint i = 0; moves && i < moves->len; i++)
        list_move(cli, game, &g_array_index(moves, LibraryMove, i));
    game_free(game);
}
