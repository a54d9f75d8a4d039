// What the `spread` script needs to know about shards.
#include <stdio.h>

#include "workshop/command.h"
#include "workshop/shard.h"

static bool list_missing(int argc, char **argv, Error *error)
{
    int first = 0;
    int last = 0;
    if (argc != 3)
        return error_set(error, "needs a folder and a range");
    if (!shard_parse_range(argv[2], &first, &last, error))
        return false;
    for (int index = first; index <= last; index++)
        if (!shard_is_complete(argv[1], index))
            printf("%d\n", index);
    return true;
}

static bool accept_shard(int argc, char **argv, Error *error)
{
    if (argc != 3)
        return error_set(error, "needs a folder and a file");
    return shard_accept(argv[1], argv[2], error);
}

int main(int argc, char **argv)
{
    static const Command commands[] = {
        {"missing", "FOLDER RANGE: list the shards that are absent or damaged", list_missing},
        {"accept", "FOLDER FILE: check a shard and file it", accept_shard},
    };
    return command_main(commands, COUNT_OF(commands), argc, argv);
}
