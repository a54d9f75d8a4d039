#include "cli/library/actions.h"
#include "gomoku/gomoku.h"
#include "players/games.h"
#include "xiangqi/xiangqi.h"

void filter_clear(Filter *filter)
{
    start_options_clear(&filter->start);
    char *texts[] = {filter->game, filter->player, filter->event, filter->date,
                     filter->from, filter->until,  filter->result};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

static bool check_date(Cli *cli, const char *option, const char *date)
{
    return !date || library_is_date(date) || cli_wrong_value(cli, option, date);
}

bool filter_parse(Cli *cli, Filter *filter, const GOptionEntry *own, int arg_count)
{
    const GOptionArg text = G_OPTION_ARG_FILENAME;
    const GOptionEntry search[] = {
        {"game", 0, 0, text, &filter->game, N_("Only gomoku or xiangqi"), "GAME"},
        {"player", 0, 0, text, &filter->player, N_("Part of either player’s name"), "NAME"},
        {"event", 0, 0, text, &filter->event, N_("Part of the event’s name"), "NAME"},
        {"date", 0, 0, text, &filter->date, N_("A year, month or day, such as 1999-05"), "DATE"},
        {"from", 0, 0, text, &filter->from, N_("Not before this date"), "DATE"},
        {"until", 0, 0, text, &filter->until, N_("Not after this date"), "DATE"},
        {"result", 0, 0, text, &filter->result, N_("1-0, 0-1, 1/2-1/2 or *"), "RESULT"},
        {"played", 0, 0, G_OPTION_ARG_NONE, &filter->played, N_("Only games played in Teahouse"),
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GArray) options = start_option_entries(&filter->start, search);
    for (; own && own->long_name; own++)
        g_array_append_vals(options, own, 1);
    if (!cli_parse(cli, (GOptionEntry *)options->data, arg_count, arg_count))
        return false;
    Result result;
    if (filter->game && !games_find(filter->game))
        return cli_wrong_value(cli, "--game", filter->game);
    if (filter->result && !result_parse(filter->result, &result))
        return cli_wrong_value(cli, "--result", filter->result);
    return check_date(cli, "--date", filter->date) && check_date(cli, "--from", filter->from) &&
           check_date(cli, "--until", filter->until);
}

static Game *wanted_position(Cli *cli, const Filter *filter)
{
    const StartOptions *start = &filter->start;
    const Rules *rules = filter->game                      ? games_find(filter->game)
                         : start->fen || start->handicap   ? &xiangqi_rules
                         : start_has_gomoku_options(start) ? &gomoku_rules
                                                           : NULL;
    if (!rules)
        cli_wrong_usage(cli, "%s", _("Say with --game which game the moves are of."));
    return rules && start_check(cli, rules, start) ? start_game(cli, rules, start) : NULL;
}

GArray *filter_search(Cli *cli, const Filter *filter, Store *store)
{
    Game *position = start_is_given(&filter->start) ? wanted_position(cli, filter) : NULL;
    if (start_is_given(&filter->start) && !position)
        return NULL;
    LibraryQuery query = {
        .rules = filter->game ? games_find(filter->game) : NULL,
        .player = filter->player,
        .event = filter->event,
        .from = filter->from ? filter->from : filter->date,
        .until = filter->until ? filter->until : filter->date,
        .played_here = filter->played,
        .position = position,
    };
    query.has_result = filter->result && result_parse(filter->result, &query.result);
    g_autoptr(GError) error = NULL;
    GArray *ids = library_search(store, &query, &error);
    if (!ids)
        cli_bad_input(cli, "%s", error->message);
    game_free(position);
    return ids;
}
