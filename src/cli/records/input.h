// Reading a game file for a command.
#pragma once

#include "cli/cli.h"
#include "records/read.h"

// Takes the record, the `number`-th of its file. Returns false to stop reading.
typedef bool (*RecordVisitor)(Record *record, size_t number, void *data);

// Complains of every problem, with the file's name. False if the file could not be read to its end.
bool cli_read_records(Cli *cli, const char *path, const char *encoding, RecordVisitor visit,
                      void *data);
// Complains of wrong usage, and returns false, if the encoding is neither NULL nor known.
bool cli_check_encoding(Cli *cli, const char *encoding);
