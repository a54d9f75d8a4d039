// The coach's workshop: mines puzzles, fits winning chances and checks reasons.
#include "coach/reviewer.h"
#include "players/games.h"
#include "puzzles/audit.h"
#include "puzzles/fit.h"
#include "puzzles/mine.h"
#include "workshop/command.h"

enum { CONFIRMING_EFFORT = 64 };

// `count` and `seed` come in with their defaults.
static bool parse(int argc, char **argv, SelfPlay *play, int *count, int *seed, int *nodes,
                  Error *error)
{
    const GOptionEntry options[] = {
        {"count", 0, 0, G_OPTION_ARG_INT, count, "How many puzzles or games", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, seed, "Seed of the first game", "N"},
        {nodes ? "nodes" : NULL, 0, 0, G_OPTION_ARG_INT, nodes, "Nodes a position", "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!command_parse(options, "gomoku|xiangqi ENGINE", &argc, &argv, error))
        return false;
    if (argc != 3 || !games_find(argv[1]))
        return error_set(error, "name the game, gomoku or xiangqi, and its engine's program");
    if (*count < 1 || (nodes && *nodes < 1))
        return error_set(error, "--count and --nodes must be at least 1");
    play->rules = games_find(argv[1]);
    play->program = argv[2];
    return true;
}

static bool run_mine(int argc, char **argv, Error *error)
{
    g_auto(SelfPlay) play = {.lowest_level = 2, .highest_level = 5, .random_plies = 4};
    int count = 520;
    int seed = 1;
    if (!parse(argc, argv, &play, &count, &seed, NULL, error))
        return false;
    int games = 0;
    g_autoptr(GPtrArray) puzzles = mine_puzzles(&play, (uint32_t)seed, count, &games, error);
    if (!puzzles)
        return false;
    g_print("# teahouse-puzzles 1: theme, rating, set-up, moves, solution. From %d games.\n",
            games);
    for (guint i = 0; i < puzzles->len; i++) {
        g_autofree char *text = puzzle_to_text(puzzles->pdata[i]);
        g_print("%s\n", text);
    }
    return true;
}

static bool run_fit(int argc, char **argv, Error *error)
{
    g_auto(SelfPlay) play = {.lowest_level = 7, .highest_level = 7, .random_plies = 4};
    int count = 300;
    int seed = 1;
    if (!parse(argc, argv, &play, &count, &seed, NULL, error))
        return false;
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    g_autoptr(GArray) scores = g_array_new(FALSE, FALSE, sizeof(Score));
    for (int i = 0; i < count; i++) {
        g_autoptr(Game) game = selfplay_game(&play, (uint32_t)seed + (uint32_t)i, scores, error);
        if (!game)
            return false;
        for (guint ply = 0; ply < scores->len; ply++) {
            Score score = g_array_index(scores, Score, ply);
            Sample sample = {score.value, opinion_of_result(game_outcome(game).result).chance};
            if (score.kind == SCORE_ESTIMATE)
                g_array_append_val(samples, sample);
        }
    }
    double scale = fit_scale(samples);
    g_print("score_per_logit %.0f, from %u positions of %d games\n", scale, samples->len, count);
    fit_print_calibration(samples, scale);
    return true;
}

static bool check_game(SelfPlay *play, uint32_t seed, uint64_t nodes, AuditTally *tally,
                       Error *error)
{
    g_autoptr(Game) game = selfplay_game(play, seed, NULL, error);
    if (!game)
        return false;
    Record *record = record_from_game(game);
    g_autoptr(Review) review = review_new(record, NULL);
    record_free(record);
    EngineClient *engine = selfplay_engine(play, 0);
    engine_client_new_game(engine, seed);
    g_autoptr(GError) failure = NULL;
    if (!reviewer_run(review, engine, (SearchLimits){.nodes = nodes}, NULL, NULL, &failure))
        return error_set(error, "%s", failure->message);
    return audit_review(review, engine, nodes * CONFIRMING_EFFORT, tally, error);
}

static bool run_check(int argc, char **argv, Error *error)
{
    g_auto(SelfPlay) play = {.lowest_level = 1, .highest_level = 3, .random_plies = 2};
    int count = 200;
    int seed = 1;
    int nodes = 10000;
    if (!parse(argc, argv, &play, &count, &seed, &nodes, error))
        return false;
    AuditTally tally = {0};
    for (int i = 0; i < count; i++) {
        if (!check_game(&play, (uint32_t)seed + (uint32_t)i, (uint64_t)nodes, &tally, error))
            return false;
    }
    g_print("%d games, %d facts stated, %d false\n", tally.games, tally.facts, tally.false_facts);
    g_print("%d claims of a forced win or mate, %d unconfirmed\n", tally.forced_claims,
            tally.unconfirmed_claims);
    const int *kinds = tally.blunders_by_kind;
    g_print("%d blunders, %d with a concrete reason, %d of those no more than a check, three or "
            "block\n",
            tally.blunders, tally.concrete_blunders,
            kinds[FACT_CHECK] + kinds[FACT_OPEN_THREE] + kinds[FACT_BLOCK] + kinds[FACT_BUILD_UP]);
    if (tally.false_facts > 0)
        return error_set(error, "a stated fact is false");
    return 5 * tally.concrete_blunders >= 4 * tally.blunders ||
           error_set(error, "fewer than 80%% of blunders have a concrete reason");
}

int main(int argc, char **argv)
{
    static const Command commands[] = {
        {"mine", "Print proven puzzles from self-play", run_mine},
        {"fit", "Fit winning chances to self-play results", run_fit},
        {"check", "Review self-play games and replay every stated fact", run_check},
    };
    return command_main(commands, G_N_ELEMENTS(commands), argc, argv);
}
