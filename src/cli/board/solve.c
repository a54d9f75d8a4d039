#include "cli/board/describe.h"
#include "cli/board/start.h"
#include "players/alarm.h"
#include "players/engine_client.h"

enum { DEFAULT_TIME = 5000, LEAST_EXTENSION_TIME = 100, MOST_EXTENSIONS = 40 };

typedef struct {
    EngineClient *engine;
    SearchLimits limits;
} Solver;

static bool is_over(const Game *game)
{
    return game_outcome(game).result != RESULT_NONE;
}

// Plays the engine's forced line on the plain rules, asking on where the line is cut short. Only a
// line that ends the game as claimed counts.
static Result prove(Cli *cli, const Solver *solver, Game *game)
{
    SearchLimits limits = solver->limits;
    Millis deadline = alarm_now() + limits.move_time;
    Result claim = is_over(game) ? game_outcome(game).result : RESULT_NONE;
    for (int round = 0; round <= MOST_EXTENSIONS && !is_over(game); round++) {
        EngineReport report;
        g_autoptr(GError) error = NULL;
        if (!engine_client_search_sync(solver->engine, game, &limits, &report, &error)) {
            cli_bad_input(cli, "%s", error->message);
            return RESULT_NONE;
        }
        const EngineLine *line = &report.lines[0];
        Result found = line->score.value > 0 ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
        if (line->score.kind != SCORE_FORCED || (round > 0 && found != claim))
            return RESULT_NONE;
        claim = found;
        for (size_t i = 0; i < line->length && !is_over(game); i++)
            game_play(game, line->moves[i]);
        if (limits.move_time)
            limits.move_time = MAX((deadline - alarm_now()) / 2, LEAST_EXTENSION_TIME);
    }
    return game_outcome(game).result == claim ? claim : RESULT_NONE;
}

static void solve(Cli *cli, Game *game, void *data)
{
    const Solver *solver = data;
    size_t first = game->ply;
    Side mover = game_side_to_move(game);
    engine_client_new_game(solver->engine, 1);
    Result result = prove(cli, solver, game);
    bool decided = result == RESULT_FIRST_WINS || result == RESULT_SECOND_WINS;
    bool win = result == result_win_for(mover);
    g_auto(GStrv) line = describe_moves(game, decided ? first : game->ply);

    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "outcome", !decided ? "unknown" : win ? "win" : "loss");
    json_object_set_array_member(object, "line", describe_words(line));
    cli_emit(cli, object);
    g_autofree char *moves = g_strjoinv(" ", line);
    if (!decided)
        cli_say(cli, "%s", _("No forced result was found."));
    else
        cli_say(cli, *moves ? _("%s wins by force: %s") : _("%s has already won."),
                _(game->rules->side_names[win ? mover : side_other(mover)]), moves);
}

static void run(Cli *cli)
{
    g_auto(StartOptions) start = {0};
    int time = 0;
    gint64 nodes = 0;
    const GOptionEntry options[] = {
        {"time", 0, 0, G_OPTION_ARG_INT, &time, N_("Milliseconds to search (5000)"), "MS"},
        {"nodes", 0, 0, G_OPTION_ARG_INT64, &nodes, N_("Nodes to search"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    const Rules *rules = start_parse(cli, &start, options, 0);
    if (!rules || !cli_check_range(cli, "--time", time, 0, G_MAXINT) ||
        !cli_check_range(cli, "--nodes", nodes, 0, G_MAXINT64))
        return;
    g_autoptr(EngineSpec) spec = engine_spec_builtin(0);
    g_autoptr(EngineClient) engine = engine_client_new(rules, spec);
    Solver solver = {
        engine,
        {.move_time = time || nodes ? time : DEFAULT_TIME, .nodes = (uint64_t)nodes, .prove = true},
    };
    start_each_game(cli, rules, &start, solve, &solver);
}

const Command command_solve = {"solve", "gomoku|xiangqi",
                               N_("Look for a forced win or loss, and print the line."), run};
