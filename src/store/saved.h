// Board games in progress. Each has its own row, so windows never overwrite each other.
#pragma once

#include "store/store.h"
#include "tabletop/match.h"

// Ties a match to its row. Starts as {0} for a new game.
typedef struct {
    gint64 id;
    gint64 revision;
    gint64 library_id; // Of the finished game, once it has landed in the library.
} SavedSlot;

// Call on MATCH_CHANGED, before showing the change. A finished game moves to the library. If
// another window has played on in the same game, this one gets a row of its own. After a failure,
// the next write that succeeds stores everything.
bool saved_write(Store *store, SavedSlot *slot, const Match *match, Millis now, GError **error);
// Cheap. Call on MATCH_CLOCKS, once a second while a clock runs, and before closing.
bool saved_write_clocks(Store *store, const SavedSlot *slot, const Match *match, Millis now,
                        GError **error);
// Call before starting another game in its place. One with moves goes to the library unfinished.
// Leaves the slot as {0}.
bool saved_retire(Store *store, SavedSlot *slot, GError **error);

// The game of these rules that was played last, paused. NULL with no error when there is none.
Match *saved_resume(Store *store, const Rules *rules, SavedSlot *slot, GError **error);

typedef struct {
    SavedSlot slot;
    Match *match;   // Paused. Steal it to play on.
    gint64 updated; // Seconds since 1970.
} SavedGame;

// Every SavedGame, the latest first.
GPtrArray *saved_list(Store *store, GError **error);
