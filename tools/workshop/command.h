// The frame of a workshop program: a command name, then options.
#pragma once

#include <glib.h>

#include "base/error.h"

typedef struct {
    const char *name;
    const char *summary;
    // argv[0] is the command's name.
    bool (*run)(int argc, char **argv, Error *error);
} Command;

// Runs the command that argv[1] names, prints any error, and returns the exit status.
int command_main(const Command *commands, size_t count, int argc, char **argv);
// Parses `entries`, leaving the other arguments in argv. `operands` describes those for --help.
bool command_parse(const GOptionEntry *entries, const char *operands, int *argc, char ***argv,
                   Error *error);
