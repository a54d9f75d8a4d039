// The window's command line.
#pragma once

#include "app/shell/game-entry.h"

enum { EXIT_USAGE = 2 };

// With neither a game nor a file, the home screen opens.
typedef struct {
    const GameEntry *game;
    GameLaunch launch;
    const char *file;
} Arguments;

// Exits after --help, --version or wrong usage. The result lasts as long as the program.
Arguments arguments_parse(char **argv);
