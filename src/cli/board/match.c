// The options and the report of an engine match.
#include <math.h>

#include "cli/board/contest.h"
#include "cli/board/openings.h"
#include "cli/board/start.h"
#include "records/write.h"

enum {
    DEFAULT_GAMES = 100,
    DEFAULT_SPRT_GAMES = 100000,
    DEFAULT_MOVE_TIME = 100,
    DEFAULT_RANDOM_PLIES = 4,
    MOST_TABLES = 256,
    SAVE_INTERVAL = 10000,
    UNSET = G_MININT,
};

typedef struct {
    Cli *cli;
    StartOptions start;
    char *time;
    gint64 nodes;
    char *openings;
    char *sprt;
    char *out;
    gint64 seed;
    gboolean verbose;

    EngineSpec *engines[2];
    Millis move_time;
    double sprt_bounds[2];
    RecordsWriter *writer;
    Millis saved_at;
    ContestPlan plan;
    ContestTally tally;
} MatchRun;

static void match_run_clear(MatchRun *run)
{
    start_options_clear(&run->start);
    g_free(run->time);
    g_free(run->openings);
    g_free(run->sprt);
    g_free(run->out);
    engine_spec_free(run->engines[0]);
    engine_spec_free(run->engines[1]);
    g_clear_pointer(&run->writer, records_writer_free);
    g_clear_pointer(&run->plan.openings, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MatchRun, match_run_clear)

// "5", "5s" or "50ms"; a bare number counts `bare_unit` milliseconds. Negative if it is none.
static Millis read_duration(const char *text, double bare_unit)
{
    char *unit;
    double number = g_ascii_strtod(text, &unit);
    double scale = g_str_equal(unit, "ms") ? 1 : g_str_equal(unit, "s") ? 1000 : bare_unit;
    bool known = !*unit || g_str_equal(unit, "ms") || g_str_equal(unit, "s");
    return unit != text && known && number >= 0 && number * scale < G_MAXINT32
               ? llround(number * scale)
               : -1;
}

static bool read_time(MatchRun *run)
{
    if (!run->time)
        return true;
    g_auto(GStrv) parts = g_strsplit(run->time, "+", 2);
    TimeControl *clock = &run->plan.time;
    if (parts[0] && parts[1]) {
        *clock = (TimeControl){read_duration(g_strstrip(parts[0]), 1000),
                               read_duration(g_strstrip(parts[1]), 1000)};
    } else {
        run->move_time = read_duration(run->time, 1);
    }
    return run->move_time > 0 || (clock->initial > 0 && clock->increment >= 0) ||
           cli_wrong_value(run->cli, "--time", run->time);
}

static bool read_sprt(MatchRun *run)
{
    if (!run->sprt)
        return true;
    char *comma;
    char *end = NULL;
    double low = g_ascii_strtod(run->sprt, &comma);
    double high = *comma == ',' ? g_ascii_strtod(comma + 1, &end) : low;
    run->sprt_bounds[0] = low;
    run->sprt_bounds[1] = high;
    return (comma != run->sprt && end && end != comma + 1 && !*end && low < high &&
            isfinite(high - low)) ||
           cli_wrong_value(run->cli, "--sprt", run->sprt);
}

static bool read_engine(MatchRun *run, int index)
{
    g_autoptr(GError) error = NULL;
    EngineSpec *spec = engine_spec_parse(run->cli->args[1 + index], &error);
    if (!spec)
        return cli_wrong_usage(run->cli, "%s", error->message);
    if (!spec->move_time && !spec->nodes && !spec->depth) {
        bool unlimited = !run->time && !run->nodes && !spec->level;
        spec->move_time = unlimited ? DEFAULT_MOVE_TIME : run->move_time;
        spec->nodes = (uint64_t)run->nodes;
    }
    char *name = engine_spec_name(spec);
    bool taken = index == 1 && g_str_equal(name, run->plan.names[0]);
    g_free(spec->name);
    spec->name = g_strconcat(name, taken ? " (2)" : "", NULL);
    g_free(name);
    run->plan.engines[index] = run->engines[index] = spec;
    run->plan.names[index] = spec->name;
    return true;
}

static void shuffle(GPtrArray *array, uint64_t seed)
{
    Rng rng = rng_from_seed(seed);
    for (guint i = array->len; i > 1; i--) {
        guint other = rng_below(&rng, i);
        void *last = array->pdata[i - 1];
        array->pdata[i - 1] = array->pdata[other];
        array->pdata[other] = last;
    }
}

static bool read_openings(MatchRun *run, const Rules *rules)
{
    ContestPlan *plan = &run->plan;
    Game *start = start_game(run->cli, rules, &run->start);
    if (!start)
        return false;
    if (plan->random_plies == UNSET) {
        const StartOptions *given = &run->start;
        bool chosen = run->openings || given->opening || given->fen || given->moves ||
                      given->black || given->white;
        plan->random_plies = chosen ? 0 : DEFAULT_RANDOM_PLIES;
    }
    if (run->openings) {
        plan->openings = openings_read(run->cli, start, run->openings);
    } else if (game_outcome(start).result != RESULT_NONE) {
        cli_bad_input(run->cli, "%s", _("The game is over."));
    } else {
        plan->openings = g_ptr_array_new_with_free_func((GDestroyNotify)game_free);
        g_ptr_array_add(plan->openings, g_steal_pointer(&start));
    }
    game_free(start);
    if (plan->openings)
        shuffle(plan->openings, plan->seed);
    return plan->openings != NULL;
}

static bool open_output(MatchRun *run, const Rules *rules)
{
    if (!run->out)
        return true;
    const RecordsFormat *format = records_format_for_path(run->out);
    if (!format || format->rules != rules || !format->many_games) {
        return cli_wrong_usage(run->cli, _("Name a file that ends in .%s for the games."),
                               records_format_for_rules(rules)->extensions[0]);
    }
    run->writer = records_writer_new(format, NOTATION_PLAIN, NULL);
    return true;
}

static bool save_games(MatchRun *run)
{
    g_autoptr(GError) error = NULL;
    run->saved_at = match_driver_now();
    return records_writer_save(run->writer, run->out, &error) ||
           cli_bad_input(run->cli, "%s", error->message);
}

static double likelihood_ratio(const MatchRun *run)
{
    return elo_likelihood_ratio(run->tally.estimate, run->sprt_bounds[0], run->sprt_bounds[1]);
}

static char *standing(const MatchRun *run)
{
    const ContestTally *tally = &run->tally;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "+%d −%d =%d  %.1f%%  Elo %+.0f ± %.0f", tally->wins, tally->losses,
                    tally->draws, 100 * tally->estimate.score, elo_difference(tally->estimate),
                    elo_margin(tally->estimate));
    if (run->sprt)
        g_string_append_printf(text, "  LLR %+.2f", likelihood_ratio(run));
    return g_string_free(text, FALSE);
}

static bool on_game(const Record *record, void *data)
{
    MatchRun *run = data;
    g_autofree char *text = standing(run);
    if (run->verbose)
        cli_note(run->cli, "%d/%d  %s", run->tally.played, run->plan.games, text);
    else
        cli_progress(run->cli, "%d/%d  %s", run->tally.played, run->plan.games, text);
    if (run->writer) {
        records_writer_add(run->writer, record, NULL);
        if (match_driver_now() - run->saved_at > SAVE_INTERVAL && !save_games(run)) {
            g_clear_pointer(&run->writer, records_writer_free);
            return false;
        }
    }
    return !run->sprt || fabs(likelihood_ratio(run)) < ELO_SPRT_BOUND;
}

static double mean_move_time(const ContestTally *tally, int engine)
{
    return (double)tally->thinking_time[engine] / MAX(tally->timed_moves[engine], 1);
}

static void report_json(const MatchRun *run)
{
    const ContestTally *tally = &run->tally;
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "wins", tally->wins);
    json_object_set_int_member(object, "losses", tally->losses);
    json_object_set_int_member(object, "draws", tally->draws);
    json_object_set_double_member(object, "elo", elo_difference(tally->estimate));
    json_object_set_double_member(object, "margin", elo_margin(tally->estimate));
    json_object_set_double_member(object, "score", tally->estimate.score);
    json_object_set_int_member(object, "games", tally->played);
    json_object_set_int_member(object, "repeats", tally->repeats);
    json_object_set_int_member(object, "seed", run->seed);
    if (run->sprt) {
        double ratio = likelihood_ratio(run);
        const char *verdict = ratio > 0 ? "accepted" : "rejected";
        json_object_set_double_member(object, "llr", ratio);
        json_object_set_string_member(object, "sprt",
                                      fabs(ratio) < ELO_SPRT_BOUND ? "undecided" : verdict);
    }
    JsonArray *engines = json_array_new();
    for (int i = 0; i < 2; i++) {
        JsonObject *engine = json_object_new();
        json_object_set_string_member(engine, "name", run->plan.names[i]);
        json_object_set_int_member(engine, "forfeits", tally->forfeits[i]);
        json_object_set_int_member(engine, "time_losses", tally->time_losses[i]);
        json_object_set_double_member(engine, "mean_move_ms", mean_move_time(tally, i));
        json_object_set_int_member(engine, "longest_move_ms", tally->longest_move[i]);
        json_array_add_object_element(engines, engine);
    }
    json_object_set_array_member(object, "engines", engines);
    cli_emit(run->cli, object);
}

static void report_text(const MatchRun *run)
{
    const ContestTally *tally = &run->tally;
    g_autofree char *text = standing(run);
    cli_say(run->cli, "%s – %s: %s", run->plan.names[0], run->plan.names[1], text);
    for (int i = 0; i < 2; i++) {
        cli_say(run->cli, _("%s: %.0f ms a move, %d at most; forfeits: %d; losses on time: %d."),
                run->plan.names[i], mean_move_time(tally, i), (int)tally->longest_move[i],
                tally->forfeits[i], tally->time_losses[i]);
    }
    if (tally->repeats > 0) {
        cli_say(run->cli, _("Repeated games: %d. The margin is too narrow; try --random-plies."),
                tally->repeats);
    }
    if (!run->sprt)
        return;
    double ratio = likelihood_ratio(run);
    if (fabs(ratio) < ELO_SPRT_BOUND)
        cli_say(run->cli, "%s", _("SPRT: undecided."));
    else
        cli_say(run->cli, "%s", ratio > 0 ? _("SPRT: accepted.") : _("SPRT: rejected."));
}

static const Rules *parse(MatchRun *run)
{
    ContestPlan *plan = &run->plan;
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &plan->games, N_("How many games (100)"), "N"},
        {"time", 0, 0, G_OPTION_ARG_FILENAME, &run->time,
         N_("Milliseconds a move (100), or a clock in seconds, such as 5+0.05"), "TIME"},
        {"nodes", 0, 0, G_OPTION_ARG_INT64, &run->nodes, N_("Nodes a move"), "N"},
        {"openings", 0, 0, G_OPTION_ARG_FILENAME, &run->openings,
         N_("Openings, one a line, each played with both colours"), "FILE"},
        {"random-plies", 0, 0, G_OPTION_ARG_INT, &plan->random_plies,
         N_("Random moves to add to each opening"), "N"},
        {"sprt", 0, 0, G_OPTION_ARG_FILENAME, &run->sprt,
         N_("Stop once the difference is likely one of these, in Elo"), "LO,HI"},
        {"concurrency", 0, 0, G_OPTION_ARG_INT, &plan->concurrency, N_("Games at a time (1)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &run->seed, N_("Makes the openings and levels repeat"),
         "N"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &run->out, N_("Save the games"), "FILE"},
        {"verbose", 0, 0, G_OPTION_ARG_NONE, &run->verbose,
         N_("Print the standing after each game"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    const Rules *rules = start_parse(run->cli, &run->start, options, 2);
    if (plan->games == UNSET)
        plan->games = run->sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES;
    plan->seed = (uint64_t)run->seed;
    bool sound = rules && cli_check_range(run->cli, "--games", plan->games, 1, G_MAXINT / 2) &&
                 cli_check_range(run->cli, "--nodes", run->nodes, 0, G_MAXINT64) &&
                 cli_check_range(run->cli, "--concurrency", plan->concurrency, 1, MOST_TABLES) &&
                 (plan->random_plies == UNSET ||
                  cli_check_range(run->cli, "--random-plies", plan->random_plies, 0, G_MAXINT8));
    return sound ? rules : NULL;
}

static void run_match(Cli *cli)
{
    g_auto(MatchRun) run = {
        .cli = cli,
        .seed = g_random_int(),
        .plan = {.games = UNSET, .random_plies = UNSET, .concurrency = 1, .on_game = on_game},
    };
    run.plan.data = &run;
    const Rules *rules = parse(&run);
    if (!rules || !read_time(&run) || !read_sprt(&run) || !read_engine(&run, 0) ||
        !read_engine(&run, 1) || !open_output(&run, rules) || !read_openings(&run, rules))
        return;
    contest_run(cli, &run.plan, &run.tally);
    if (run.tally.played == 0)
        return;
    if (run.writer)
        save_games(&run);
    report_json(&run);
    report_text(&run);
}

const Command command_match = {
    "match", "gomoku|xiangqi ENGINE ENGINE",
    N_("Play two engines against each other, and measure the difference."), run_match};
