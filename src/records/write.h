// Writing game files.
#pragma once

#include <gio/gio.h>

#include "records/format.h"

// What a file could not hold.
typedef enum {
    RECORDS_LOSS_NONE = 0,
    RECORDS_LOSS_OTHER_GAMES = 1U << 0U,
    RECORDS_LOSS_MOVES = 1U << 1U,
    RECORDS_LOSS_VARIATIONS = 1U << 2U,
    RECORDS_LOSS_COMMENTS = 1U << 3U,
    RECORDS_LOSS_DETAILS = 1U << 4U,
    RECORDS_LOSS_RESULT = 1U << 5U,
    RECORDS_LOSS_SETUP = 1U << 6U,
    RECORDS_LOSS_RULES = 1U << 7U,
    RECORDS_LOSS_OPENING = 1U << 8U,
    RECORDS_LOSS_PASSES = 1U << 9U,
    RECORDS_LOSS_CHARACTERS = 1U << 10U,
} RecordsLoss;

// `notation` is that of PGN's moves. `encoding` is NULL for the format's usual one.
RecordsWriter *records_writer_new(const RecordsFormat *format, Notation notation,
                                  const char *encoding);
void records_writer_free(RecordsWriter *writer);
// Fails only with RECORDS_ERROR_WRONG_GAME, and then adds nothing.
bool records_writer_add(RecordsWriter *writer, const Record *record, GError **error);
// The file, of the records added so far. Fails only on an unknown encoding.
GBytes *records_writer_bytes(RecordsWriter *writer, GError **error);
// Replaces the file with those bytes, wholly or not at all.
bool records_writer_save(RecordsWriter *writer, const char *path, GError **error);
// Complete once the bytes have been made.
RecordsLoss records_writer_losses(const RecordsWriter *writer);
// A translated sentence for each loss, one a line; NULL for none.
char *records_loss_text(RecordsLoss losses);

// One record as UTF-8 text in its game's fullest format, for the clipboard.
char *records_to_text(const Record *record, Notation notation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecordsWriter, records_writer_free)
