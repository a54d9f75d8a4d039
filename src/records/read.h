// Reading game files and pasted text, in any format and encoding. Safe on any thread.
#pragma once

#include <gio/gio.h>

#include "records/format.h"

enum {
    RECORDS_MAX_BYTES = 256 * 1024 * 1024,
    RECORDS_MAX_GAMES = 500 * 1000,
    RECORDS_MAX_GAME_BYTES = 32 * 1024 * 1024, // Of one game's text.
    RECORDS_MAX_TREE_MOVES = 5 * 1000 * 1000,  // In one game, and in one batch.
    RECORDS_MAX_LINE_PLIES = 20 * 1000,
    RECORDS_MAX_NESTING = 20 * 1000, // Variations within variations.
    RECORDS_MAX_TAGS = 1000,
};

// Something that was left out. The moves before it, and all other lines and games, are kept.
typedef struct {
    size_t game;         // From 1.
    const char *message; // Translated and whole: names the game, the move and the cause.
    bool harmless;       // Nothing was left out after all: worth a note, but not a failure.
} RecordsProblem;

// Only `on_record` is required.
typedef struct {
    // Takes the record, the `game`-th of the file. All its moves are legal, and so is its set-up,
    // unless it is a text page. Returning false stops the reading, without an error.
    bool (*on_record)(Record *record, size_t game, void *data);
    void (*on_problem)(const RecordsProblem *problem, void *data);
    void (*on_progress)(double fraction, void *data); // After each game.
    void *data;
    GCancellable *cancellable;
    const char *encoding; // Such as "GBK" or "Big5". NULL: detect it.
} RecordsSink;

// Both return the format found, or NULL and a RECORDS_ERROR or G_IO_ERROR.
const RecordsFormat *records_read(GBytes *bytes, const RecordsSink *sink, GError **error);
const RecordsFormat *records_read_file(GFile *file, const RecordsSink *sink, GError **error);

// A whole file at once. One with more moves than a batch may hold can still be read game by game.
typedef struct {
    const RecordsFormat *format;
    GPtrArray *records;  // Of Record. Can be empty, and then there are problems.
    GPtrArray *problems; // Of messages.
    size_t move_count;
} RecordsBatch;

RecordsBatch *records_load(GBytes *bytes, const char *encoding, GCancellable *cancellable,
                           GError **error);
// A file's bytes, or RECORDS_ERROR_TOO_LARGE before any are read.
GBytes *records_file_bytes(GFile *file, GCancellable *cancellable, GError **error);
void records_batch_free(RecordsBatch *batch);

// Xiangqi books hold pages of prose as games with an empty board. They have tags and a root
// comment, but game_new() and cursor_new() refuse their set-up.
bool records_is_text_page(const Record *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordsBatch, records_batch_free)
