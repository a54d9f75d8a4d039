#include "store/saved.h"
#include "cli/board/describe.h"
#include "cli/database.h"
#include "store/arcade/runs.h"

static void list_board_game(Cli *cli, const SavedGame *saved)
{
    const Match *match = saved->match;
    const Game *game = match_game(match);
    g_auto(GStrv) line = describe_moves(game, 0);
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "game", game->rules->name);
    json_object_set_int_member(object, "moves", (gint64)game->ply);
    json_object_set_array_member(object, "line", describe_words(line));
    describe_position(object, game, match_outcome(match));
    if (match_settings(match)->time.initial > 0) {
        JsonArray *clocks = json_array_new();
        for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
            json_array_add_int_element(clocks,
                                       match_clock(match, game_seat_of_side(game, side), 0));
        json_object_set_array_member(object, "clocks", clocks);
    }
    cli_emit(cli, object);

    const char *first = record_player(match_record(match), SIDE_FIRST);
    const char *second = record_player(match_record(match), SIDE_SECOND);
    g_autofree char *length =
        g_strdup_printf(ngettext("%zu move", "%zu moves", game->ply), game->ply);
    cli_say(cli, "%-9s %s – %s, %s", game->rules->name, first ? first : "?", second ? second : "?",
            length);
}

static void list_run(Cli *cli, const RunSummary *run)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "game", run->game);
    json_object_set_int_member(object, "tick", run->ticks);
    json_object_set_int_member(object, "score", run->score);
    cli_emit(cli, object);
    g_autofree char *score =
        g_strdup_printf(ngettext("%d point", "%d points", run->score), run->score);
    cli_say(cli, "%-9s %s", run->game, score);
}

static void run(Cli *cli)
{
    g_autoptr(Store) store = cli_parse(cli, NULL, 0, 0) ? database_open(cli) : NULL;
    if (!store)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) games = saved_list(store, &error);
    g_autoptr(GPtrArray) runs = games ? runs_in_progress(store, &error) : NULL;
    if (!runs) {
        cli_bad_input(cli, "%s", error->message);
        return;
    }
    for (guint i = 0; i < games->len; i++)
        list_board_game(cli, games->pdata[i]);
    for (guint i = 0; i < runs->len; i++)
        list_run(cli, runs->pdata[i]);
    if (games->len + runs->len == 0)
        cli_say(cli, "%s", _("No game is in progress."));
}

const Command command_saved = {"saved", "", N_("List the games in progress."), run};
