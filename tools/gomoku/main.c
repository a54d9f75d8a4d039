// The Gomoku workshop: self-play, training and openings for matches. See docs/engines/gomoku.md.
#include <stdio.h>

#include "gomoku/first_net.h"
#include "gomoku/selfplay.h"
#include "gomoku/trainer.h"
#include "workshop/command.h"
#include "workshop/shard.h"

typedef struct {
    Rule rule;
    int size;
} Setting;

// Shards take these in turn.
static const Setting SETTINGS[] = {
    {RULE_FREESTYLE, 15}, {RULE_RENJU, 15},     {RULE_STANDARD, 15}, {RULE_FREESTYLE, 20},
    {RULE_RENJU, 15},     {RULE_FREESTYLE, 15}, {RULE_CARO, 15},     {RULE_STANDARD, 15},
    {RULE_RENJU, 15},     {RULE_FREESTYLE, 20},
};

static const char *const RULE_NAMES[] = {"freestyle", "standard", "renju", "caro"};

typedef struct {
    Engine *engine;
    int nodes;
    int games;
} Recipe;

static const NetWeights *load_net(const char *path, Error *error)
{
    static NetWeights weights;
    if (!path)
        return net_built_in(error);
    return net_file_read(&NET_FORMAT, path, &weights, error) ? &weights : NULL;
}

static void fill_shard(int index, Rng *rng, Buffer *games, void *context)
{
    const Recipe *recipe = context;
    Setting setting = SETTINGS[index % COUNT_OF(SETTINGS)];
    for (int i = 0; i < recipe->games; i++) {
        PlayedGame game;
        selfplay_game(recipe->engine, setting.rule, setting.size, recipe->nodes, rng, &game);
        played_game_write(&game, games);
    }
}

static bool run_selfplay(int argc, char **argv, Error *error)
{
    g_autofree char *net = NULL;
    g_autofree char *out = NULL;
    g_autofree char *range = NULL;
    gint64 seed = 1;
    Recipe recipe = {.nodes = 2000, .games = 50};
    const GOptionEntry entries[] = {
        {"net", 0, 0, G_OPTION_ARG_FILENAME, &net, "Play with this net", "FILE"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &recipe.nodes, "Nodes a move (2000)", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &recipe.games, "Games a shard (50)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the run (1)", "N"},
        {"shards", 0, 0, G_OPTION_ARG_STRING, &range, "Which shards, such as 0-99", "RANGE"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "Where to put them, or -", "FOLDER"},
        {0},
    };
    if (!command_parse(entries, NULL, &argc, &argv, error))
        return false;
    if (!out || !range || argc > 1 || recipe.nodes < 1 || recipe.games < 1)
        return error_set(error, "needs --shards and --out, and positive counts");
    const NetWeights *weights = load_net(net, error);
    if (!weights)
        return false;
    g_autofree char *text = g_strdup_printf("net %016" G_GINT64_MODIFIER "x nodes %d games %d",
                                            (guint64)net_file_checksum(weights, sizeof *weights),
                                            recipe.nodes, recipe.games);
    recipe.engine = engine_new(weights);
    ShardRun run = {SELFPLAY_KIND, text, (guint64)seed, fill_shard, &recipe};
    bool made = shards_make(&run, out, range, error);
    engine_free(recipe.engine);
    return made;
}

static bool run_train(int argc, char **argv, Error *error)
{
    g_autofree char *from = NULL;
    g_autofree char *out = NULL;
    TrainingPlan plan = training_default_plan();
    const GOptionEntry entries[] = {
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &from, "Start from this net, not at random", "FILE"},
        {"epochs", 0, 0, G_OPTION_ARG_DOUBLE, &plan.epochs, "Passes over the positions", "X"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &plan.rate, "Peak learning rate", "X"},
        {"decay", 0, 0, G_OPTION_ARG_DOUBLE, &plan.decay, "Weight decay", "X"},
        {"lambda", 0, 0, G_OPTION_ARG_DOUBLE, &plan.lambda, "Weight of later scores", "X"},
        {"value-weight", 0, 0, G_OPTION_ARG_DOUBLE, &plan.value_weight, "Against the policy", "X"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &plan.seed, "Seed of the shuffling", "N"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, "The net to write", "FILE"},
        {0},
    };
    if (!command_parse(entries, "FOLDER...", &argc, &argv, error))
        return false;
    if (!out || argc < 2)
        return error_set(error, "needs --out and at least one folder of shards");
    if (!(plan.epochs > 0 && plan.rate >= 0 && plan.lambda >= 0 && plan.lambda <= 1))
        return error_set(error, "needs positive --epochs and --rate, and --lambda from 0 to 1");
    if (from && !(plan.start = load_net(from, error)))
        return false;
    static NetWeights trained;
    return training_run(&plan, argv + 1, argc - 1, &trained, error) &&
           net_file_write(&NET_FORMAT, out, &trained, error);
}

static bool run_first_net(int argc, char **argv, Error *error)
{
    if (argc != 2)
        return error_set(error, "needs the name of the file to write");
    static NetWeights weights;
    first_net_fill(&weights);
    return net_file_write(&NET_FORMAT, argv[1], &weights, error);
}

static void print_opening(const Board *board)
{
    for (int i = 0; i < board->stone_count; i++) {
        Cell cell = board->history[i].cell;
        printf("%s%d,%d", i ? ", " : "", cell_x(cell) - board->size / 2,
               cell_y(cell) - board->size / 2);
    }
    putchar('\n');
}

static bool run_openings(int argc, char **argv, Error *error)
{
    enum { NODES = 3000, MARGIN = 60 };
    g_autofree char *rule_name = NULL;
    int size = 15;
    int count = 100;
    gint64 seed = 1;
    const GOptionEntry entries[] = {
        {"rule", 0, 0, G_OPTION_ARG_STRING, &rule_name, "freestyle, standard, renju or caro", "R"},
        {"size", 0, 0, G_OPTION_ARG_INT, &size, "Board size (15)", "N"},
        {"count", 0, 0, G_OPTION_ARG_INT, &count, "How many (100)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed (1)", "N"},
        {0},
    };
    if (!command_parse(entries, NULL, &argc, &argv, error))
        return false;
    Rule rule = RULE_FREESTYLE;
    while (rule_name && rule < RULE_COUNT && !g_str_equal(rule_name, RULE_NAMES[rule]))
        rule++;
    if (rule == RULE_COUNT || size < MIN_SIZE || size > MAX_SIZE)
        return error_set(error, "needs a known rule and a size from %d to %d", MIN_SIZE, MAX_SIZE);
    const NetWeights *weights = net_built_in(error);
    if (!weights)
        return false;
    Engine *engine = engine_new(weights);
    Rng rng = rng_from_seed((uint64_t)seed);
    for (int i = 0; i < count; i++)
        print_opening(selfplay_opening(engine, rule, size, NODES, MARGIN, &rng));
    engine_free(engine);
    return true;
}

int main(int argc, char **argv)
{
    static const Command commands[] = {
        {"first-net", "write the untrained net that self-play starts from", run_first_net},
        {"selfplay", "play games into shards", run_selfplay},
        {"train", "fit a net to shards", run_train},
        {"openings", "print even openings for matches, as offsets from the centre", run_openings},
    };
    return command_main(commands, COUNT_OF(commands), argc, argv);
}
