// The games of one opened file.
#pragma once

#include "app/shell/page.h"
#include "tabletop/record.h"

// Pushes the page. `records` were read from `bytes`, with the static `encoding` or NULL.
void collection_open(Context *context, GPtrArray *records, const char *name, GBytes *bytes,
                     const char *encoding);
// Takes the record, and shows it: on the study board, or as text if it is a page of a book.
void collection_show_record(Context *context, Record *record, gint64 library_id);
