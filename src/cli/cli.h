// What the commands of teahouse-cli share: arguments, output, complaints and the exit status.
#pragma once

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdbool.h>

typedef enum { CLI_DONE = 0, CLI_BAD_INPUT = 1, CLI_WRONG_USAGE = 2 } CliStatus;

typedef struct Command Command;

typedef struct {
    const Command *command;
    char **args; // NULL-terminated. After cli_parse(), the words that are not options.
    int arg_count;
    bool json;
    CliStatus status;
    gint64 progress_shown_at; // 0 while no progress line is on the screen.
} Cli;

// A file defines `const Command command_NAME`, and its meson.build adds NAME to `cli_commands`.
struct Command {
    const char *name;
    const char *arguments; // For the usage line: "FILE...".
    const char *summary;   // One sentence, marked N_().
    void (*run)(Cli *cli);
};

enum { CLI_ANY_NUMBER = G_MAXINT };

// Reads the command's options (may be NULL; descriptions marked N_()), --json and --help, and
// counts the other words. When it returns false, the command just returns.
bool cli_parse(Cli *cli, const GOptionEntry *options, int min_args, int max_args);

// Each prints a line on standard error and sets the exit status. They return false.
bool cli_wrong_usage(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool cli_bad_input(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Wrong usage: an option cannot have this value.
bool cli_wrong_value(Cli *cli, const char *option, const char *value);
// Whether the option's number is in range. If not, that is wrong usage.
bool cli_check_range(Cli *cli, const char *option, gint64 number, gint64 min, gint64 max);
// A line on standard error that leaves the status alone.
void cli_note(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);

// A line for people; nothing under --json. Control characters other than newline and tab are
// masked, so users' text is safe to print.
void cli_say(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
// One line of JSON under --json; otherwise nothing. Takes the object.
void cli_emit(Cli *cli, JsonObject *object);
// Replaces the progress line, if standard error is a terminal. Cheap to call often. Other output
// clears it.
void cli_progress(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
void cli_progress_clear(Cli *cli);

// A whole file, or standard input for "-". Complains and returns NULL if it cannot be read or is
// longer than `limit` bytes.
GBytes *cli_read(Cli *cli, const char *path, gsize limit);
