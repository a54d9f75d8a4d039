// What the arcade's commands share.
#pragma once

#include "arcade/run.h"
#include "breakout/level_set.h"
#include "cli/cli.h"

// The good levels of a file. Complains of the rest.
LevelSet levels_read(Cli *cli, const char *path);
// A hash is a string, since a JSON number cannot hold 64 bits.
void replay_set_hash(JsonObject *object, uint64_t hash);

typedef struct {
    guint64 seed;
    Buffer *recording; // Takes each run's replay. NULL if none is wanted.
    const char *size;
    int games;
    gboolean trace;
    const char *levels;
    const char *difficulty;
} Autoplay;

void autoplay_snake(Cli *cli, const Autoplay *options);
void autoplay_breakout(Cli *cli, const Autoplay *options);
