#include "workshop/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

int command_main(const Command *commands, size_t count, int argc, char **argv)
{
    for (size_t i = 0; i < count && argc > 1; i++) {
        if (strcmp(argv[1], commands[i].name) != 0)
            continue;
        Error error = {0};
        if (commands[i].run(argc - 1, argv + 1, &error))
            return EXIT_SUCCESS;
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
        return EXIT_FAILURE;
    }
    fprintf(stderr, "Usage: %s COMMAND [--help]\n", argv[0]);
    for (size_t i = 0; i < count; i++)
        fprintf(stderr, "  %-10s %s\n", commands[i].name, commands[i].summary);
    return EXIT_USAGE;
}

bool command_parse(const GOptionEntry *entries, const char *operands, int *argc, char ***argv,
                   Error *error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(operands);
    g_autoptr(GError) failure = NULL;
    g_option_context_add_main_entries(context, entries, NULL);
    return g_option_context_parse(context, argc, argv, &failure) ||
           error_set(error, "%s", failure->message);
}
