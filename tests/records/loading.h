// Reading and writing records in a test.
#pragma once

#include "records/read.h"
#include "records/write.h"

// Fails the test if the bytes are no game file.
RecordsBatch *load_bytes(const void *data, size_t length);
RecordsBatch *load_text(const char *text);
Record *record_at(const RecordsBatch *batch, guint index);
// The games as "h2e2 {comment} h9g7 <2 b2e2", joined by " | ". "<2" goes back two moves.
char *outline(const RecordsBatch *batch);
// Checks the outline, and that there is a problem containing `problem`, or none if that is NULL.
void check_reading(const char *text, const char *expected, const char *problem);
GBytes *written(const Record *record, const RecordsFormat *format, Notation notation,
                RecordsLoss *losses);
