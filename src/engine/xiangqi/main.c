#include <stdio.h>

#include "engine/common/text.h"
#include "engine/xiangqi/bench.h"
#include "engine/xiangqi/protocol/session.h"

enum { EXIT_USAGE = 2 };

static const char USAGE[] = "Usage: teahouse-xiangqi [bench [DEPTH] | --version | --help]\n"
                            "A Xiangqi engine. It reads UCI or UCCI commands on standard input.\n";

static bool converse(const Net *net, Error *error)
{
    Engine *engine = engine_new(net, DEFAULT_HASH_MEGABYTES);
    if (!engine)
        return error_set(error, "there is no memory for a hash table");
    session_run(engine, net);
    engine_free(engine);
    return true;
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : NULL;
    if (argc == 2 && text_is(command, "--version"))
        return puts("teahouse-xiangqi " TEAHOUSE_VERSION) == EOF;
    if (argc == 2 && text_is(command, "--help"))
        return fputs(USAGE, stdout) == EOF;
    if (argc > 3 || (command && !text_is(command, "bench"))) {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }

    Error error;
    const Net *net = net_embedded(&error);
    if (net && (command ? bench_run(net, argv[2], &error) : converse(net, &error)))
        return EXIT_SUCCESS;
    fprintf(stderr, "teahouse-xiangqi: %s\n", error.message);
    return EXIT_FAILURE;
}
