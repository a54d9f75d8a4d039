// The Xiangqi workshop: self-play and training. See docs/engines/xiangqi.md.
#include <inttypes.h>
#include <stdio.h>

#include "workshop/command.h"
#include "workshop/shard.h"
#include "xiangqi/first_net.h"
#include "xiangqi/selfplay.h"
#include "xiangqi/trainer.h"

#define SHARD_KIND "xiangqi-1"

enum { HELD_OUT_ONE_IN = 32 };

static Net net;

static bool load_net(const char *path, Error *error)
{
    geometry_init();
    if (path)
        return net_file_read(&NET_FORMAT, path, &net, error);
    const Net *embedded = net_embedded(error);
    if (embedded)
        net = *embedded;
    return embedded != NULL;
}

static bool write_first_net(int argc, char **argv, Error *error)
{
    if (argc != 2)
        return error_set(error, "needs the name of the file to write");
    first_net_fill(&net);
    return net_file_write(&NET_FORMAT, argv[1], &net, error);
}

typedef struct {
    Engine *engine;
    int nodes, games;
} Players;

static void play_shard(int index, Rng *rng, Buffer *games, void *context)
{
    const Players *players = context;
    Record record;
    for (int game = 0; game < players->games; game++) {
        selfplay_game(players->engine, players->nodes, rng, &record);
        record_append(&record, games);
    }
}

static bool play(int argc, char **argv, Error *error)
{
    g_autofree char *net_path = NULL;
    g_autofree char *folder = NULL;
    g_autofree char *shards = NULL;
    gint64 seed = 1;
    Players players = {.nodes = 600, .games = 100};
    const GOptionEntry options[] = {
        {"shards", 0, 0, G_OPTION_ARG_STRING, &shards, "The shards to make, as in 0-29", "RANGE"},
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Their folder, or -", "FOLDER"},
        {"net", 0, 0, G_OPTION_ARG_FILENAME, &net_path, "Instead of the embedded net", "FILE"},
        {"nodes", 0, 0, G_OPTION_ARG_INT, &players.nodes, "Least nodes a move (600)", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &players.games, "Games in a shard (100)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Decides the openings (1)", "N"},
        {0},
    };
    if (!command_parse(options, NULL, &argc, &argv, error) || !load_net(net_path, error))
        return false;
    if (argc > 1 || !shards || !folder)
        return error_set(error, "needs --shards and --out, and takes no operands");
    if (players.nodes < 1 || players.games < 1)
        return error_set(error, "--nodes and --games must be at least 1");
    players.engine = engine_new(&net, 1);
    if (!players.engine)
        return error_set(error, "there is no memory for a hash table");

    char recipe[96];
    snprintf(recipe, sizeof recipe, "net %016" PRIx64 " nodes %d games %d",
             net_file_checksum(&net, sizeof net), players.nodes, players.games);
    bool done = shards_make(&(ShardRun){SHARD_KIND, recipe, (guint64)seed, play_shard, &players},
                            folder, shards, error);
    engine_free(players.engine);
    return done;
}

typedef struct {
    double lambda;
    size_t games;
    Samples training, held_out;
} Lessons;

static bool read_shard(const void *games, size_t size, void *context)
{
    Lessons *lessons = context;
    Record record;
    for (size_t at = 0, length = 0; at < size; at += length) {
        // Whole games are held out, since the positions of one game are much alike.
        bool held_out = lessons->games++ % HELD_OUT_ONE_IN == 0;
        length = record_read(&record, (const char *)games + at, size - at);
        if (!length || !samples_add_game(held_out ? &lessons->held_out : &lessons->training,
                                         &record, (float)lessons->lambda))
            return false;
    }
    return true;
}

static bool learn(Lessons *lessons, char **folders, const Schedule *schedule, Error *error)
{
    for (; *folders; folders++)
        if (!shards_read(SHARD_KIND, *folders, read_shard, lessons, error))
            return false;
    if (!lessons->training.count || !lessons->held_out.count)
        return error_set(error, "there are too few games to train on");
    double before = trainer_error(&net, &lessons->held_out);
    double fitted = trainer_fit(&net, &lessons->training, schedule);
    printf("%zu games, %zu positions: error %.6f; held out %.6f, was %.6f\n", lessons->games,
           lessons->training.count, fitted, trainer_error(&net, &lessons->held_out), before);
    return true;
}

static bool train(int argc, char **argv, Error *error)
{
    g_autofree char *start = NULL;
    g_autofree char *result = NULL;
    Lessons lessons = {.lambda = 0.75};
    Schedule schedule = {.epochs = 3, .rate = 0.001, .decay = 1, .seed = 1};
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &result, "Where the trained net goes", "FILE"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &start, "Instead of the embedded net", "FILE"},
        {"lambda", 0, 0, G_OPTION_ARG_DOUBLE, &lessons.lambda, "Trust in the future (0.75)", "X"},
        {"epochs", 0, 0, G_OPTION_ARG_INT, &schedule.epochs, "Passes over the games (3)", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &schedule.rate, "Highest learning rate (0.001)", "X"},
        {"decay", 0, 0, G_OPTION_ARG_DOUBLE, &schedule.decay, "Of the hidden layer (1)", "X"},
        {0},
    };
    if (!command_parse(options, "FOLDER...", &argc, &argv, error) || !load_net(start, error))
        return false;
    if (argc < 2 || !result)
        return error_set(error, "needs --out and the folders of shards");
    if (!(schedule.epochs > 0 && schedule.rate > 0 && schedule.decay >= 0))
        return error_set(error, "--epochs and --rate must be positive, and --decay not negative");
    if (!(lessons.lambda >= 0 && lessons.lambda <= 1))
        return error_set(error, "--lambda must be from 0 to 1");
    bool done = learn(&lessons, argv + 1, &schedule, error) &&
                net_file_write(&NET_FORMAT, result, &net, error);
    free(lessons.training.items);
    free(lessons.held_out.items);
    return done;
}

int main(int argc, char **argv)
{
    static const Command COMMANDS[] = {
        {"first-net", "write the untrained net that self-play starts from", write_first_net},
        {"selfplay", "make shards of games", play},
        {"train", "continue to train a net on shards", train},
    };
    return command_main(COMMANDS, COUNT_OF(COMMANDS), argc, argv);
}
