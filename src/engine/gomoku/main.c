#include <stdlib.h>
#include <string.h>

#include "engine/gomoku/bench.h"
#include "engine/gomoku/protocol.h"

enum { EXIT_USAGE = 2 };

static const char USAGE[] =
    "Usage: pbrain-teahouse [--net FILE] [bench]\n"
    "A Gomoku and Renju engine. It speaks the Gomocup protocol on standard input and output.\n"
    "  bench       print a repeatable node count and the speed\n"
    "  --net FILE  use these weights instead of the built-in ones\n"
    "  --version   print the version\n";

int main(int argc, char **argv)
{
    const char *net_path = NULL;
    bool bench = false;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "bench") == 0) {
            bench = true;
        } else if (strcmp(argv[i], "--net") == 0 && i + 1 < argc) {
            net_path = argv[++i];
        } else if (strcmp(argv[i], "--version") == 0) {
            puts("pbrain-teahouse " TEAHOUSE_VERSION);
            return EXIT_SUCCESS;
        } else if (strcmp(argv[i], "--help") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        } else {
            fprintf(stderr, "pbrain-teahouse: cannot use \"%s\"\n%s", argv[i], USAGE);
            return EXIT_USAGE;
        }
    }

    static NetWeights from_file;
    Error error;
    const NetWeights *weights = !net_path ? net_built_in(&error)
                                : net_file_read(&NET_FORMAT, net_path, &from_file, &error)
                                    ? &from_file
                                    : NULL;
    if (!weights) {
        fprintf(stderr, "pbrain-teahouse: %s\n", error.message);
        return EXIT_FAILURE;
    }
    if (bench)
        bench_run(weights);
    else
        protocol_run(stdin, weights);
    return EXIT_SUCCESS;
}
