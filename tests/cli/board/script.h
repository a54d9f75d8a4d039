// Runs teahouse-cli as a script would, and reads its JSON.
#pragma once

#include <json-glib/json-glib.h>

#include "support/program.h"

#define SCRIPT(input, ...) program_run("teahouse-cli", input, __VA_ARGS__, NULL)

// Checks the exit status, and that standard error matches the glob pattern.
void script_assert_ended(const ProgramRun *run, int status, const char *complaint);
// A JsonObject for each line of standard output.
GPtrArray *script_objects(const ProgramRun *run);
// Checks that a value of the last line, written as JSON, matches the glob pattern.
void script_assert_value(const ProgramRun *run, const char *key, const char *pattern);
// A file in the test's own folder; written unless `text` is NULL.
char *script_file(const char *name, const char *text);
