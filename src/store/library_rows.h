// How a game is laid out in the library's tables. For the files of the store only.
#pragma once

#include "store/library.h"

// Positions are indexed by segment, a run of game ids, and only then by key. An import thus writes
// to one small part of the index however large the library is, and a search looks in each segment.
enum { LIBRARY_SEGMENT_GAMES = 1024 };

// A game made ready to store. The work needs no lock on the database.
typedef struct LibraryRow LibraryRow;
LibraryRow *library_row_new(const Record *record, GError **error);
void library_row_free(LibraryRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LibraryRow, library_row_free)

// These three run inside a transaction. `*added` is false for a duplicate. Returns the id, or 0.
gint64 library_row_insert(Store *store, const LibraryRow *row, LibraryOrigin origin, bool *added,
                          GError **error);
bool library_row_replace(Store *store, gint64 id, const LibraryRow *row, GError **error);
// Fills the empty summaries and positions from the games, and drops games that cannot be read.
bool library_reindex(Store *store, GError **error);
bool library_unindex(Store *store, gint64 id, GError **error);

// 19990531, with `unknown` (0 to 99) for a missing month or day. 0 if there is no year.
int library_date_number(const char *text, int unknown);
