// What the formats' writers share.
#pragma once

#include "records/write.h"

struct RecordsWriter {
    const RecordsFormat *format;
    Notation notation;
    char *encoding; // NULL: the format's usual one.
    GString *out;   // UTF-8, unless the format is binary.
    size_t games;   // Written so far.
    RecordsLoss losses;
};

// Notes each of `kinds` (moves, variations, comments, result) that the record really has.
void writer_drop(RecordsWriter *writer, const Record *record, RecordsLoss kinds);
// Notes a loss of details unless `written` is the number of the record's tags.
void writer_count_tags(RecordsWriter *writer, const Record *record, size_t written);
