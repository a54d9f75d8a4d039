// Runs the built programs as a script would.
#pragma once

#include <gio/gio.h>

typedef struct {
    int status;
    char *out;
    char *err;
} ProgramRun;

char *program_path(const char *name);

// Runs a program from the build folder to its end, with `input` (or nothing) on standard input and
// the NULL-terminated arguments. Start the test with G_TEST_OPTION_ISOLATE_DIRS to give each case
// its own data and settings folders. A program that a signal or a sanitizer ends fails the test.
ProgramRun program_run(const char *name, const char *input, ...) G_GNUC_NULL_TERMINATED;
void program_run_clear(ProgramRun *run);

// The two halves of program_run(), for a test that sets up the process itself.
GSubprocessLauncher *program_launcher(void);
ProgramRun program_finish(GSubprocess *process, const char *input);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProgramRun, program_run_clear)
