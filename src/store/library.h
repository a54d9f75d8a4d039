// The library: games that were finished here or imported. store/library_files.h moves them in
// and out.
#pragma once

#include "store/store.h"
#include "tabletop/record.h"

typedef enum { LIBRARY_PLAYED, LIBRARY_IMPORTED } LibraryOrigin;

// Returns the game's id, or 0 on failure. An id is never used twice. A game that is there already,
// with the same moves, comments, tags and result, is not added again: its id is returned.
gint64 library_add(Store *store, const Record *record, LibraryOrigin origin, GError **error);
// The next four fail with STORE_ERROR_NOT_FOUND when there is no such game.
Record *library_load(Store *store, gint64 id, GError **error);
// All but the tree, for a row of a list. `plies`, the main line's length, may be NULL.
Record *library_load_details(Store *store, gint64 id, int *plies, GError **error);
bool library_update(Store *store, gint64 id, const Record *record, GError **error);
bool library_delete(Store *store, gint64 id, GError **error);

// A field that is 0, NULL or empty does not narrow the search.
typedef struct {
    const Rules *rules;
    const char *player; // Part of either name. store/fold.h says what is ignored.
    const char *event;  // Likewise.
    const char *from;   // Dates, both included: "1999", "1999-05" or "1999.05.31".
    const char *until;
    bool has_result;
    Result result;
    bool played_here;
    const Game *position; // Reached on the main line, by any order of moves.
} LibraryQuery;

// The ids (gint64) of all games that match, in the order they were added. It is quick even for the
// whole library, so page through it with library_load_details().
GArray *library_search(Store *store, const LibraryQuery *query, GError **error);
// Whether `text` will do for `from` or `until`.
bool library_is_date(const char *text);

typedef struct {
    Move move;
    int games;
    int results[RESULT_DRAW + 1]; // How many of them had each Result.
} LibraryMove;

// The opening explorer: each LibraryMove played from this position, the most common first.
GArray *library_explore(Store *store, const Game *position, GError **error);
