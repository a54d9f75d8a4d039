// Games into the library from files, and out again. Both can take minutes: run them on a worker
// thread with its own Store. Callbacks come on that thread.
#pragma once

#include <gio/gio.h>

#include "records/write.h"
#include "store/library.h"

typedef struct {
    int added;
    int duplicates;
    int other_files; // Found in a folder, and not game files.
    int problems;
} ImportTally;

// Any field may be NULL.
typedef struct {
    const char *encoding; // NULL: detect it.
    GCancellable *cancellable;
    // After each game; `fraction` is of all the bytes.
    void (*on_progress)(double fraction, const ImportTally *tally, void *data);
    // Something was left out, and the rest goes on. The message starts with the file's name.
    void (*on_problem)(const char *message, void *data);
    void *data;
} ImportOptions;

// Imports each GFile, folders with all that is in them, and adds to `*tally`. Fails only if it is
// cancelled or the store fails; the games counted as added stay. Others can write meanwhile.
bool library_import(Store *store, const GPtrArray *files, const ImportOptions *options,
                    ImportTally *tally, GError **error);
// The same for one file's contents.
bool library_import_bytes(Store *store, const char *name, GBytes *bytes,
                          const ImportOptions *options, ImportTally *tally, GError **error);

typedef struct {
    char *path;
    int games;
    RecordsLoss losses;
} ExportedFile;

// Any field may be 0.
typedef struct {
    Notation notation;
    GCancellable *cancellable;
    void (*on_progress)(double fraction, void *data);
    void (*on_problem)(const char *message, void *data); // A damaged game was left out.
    void *data;
} ExportOptions;

// Writes the games (ids from library_search()) in the format that `path` names. No format holds
// both kinds of game, so those of the other kind go beside it: "all.pgn" and "all.gomoku.sgf".
// Returns each ExportedFile. A file is replaced wholly or not at all.
GPtrArray *library_export(Store *store, const GArray *ids, const char *path,
                          const ExportOptions *options, GError **error);
