// A database in the running test's own folder.
#pragma once

#include "store/library.h"
#include "store/saved.h"
#include "tabletop/samples.h"

// The file `name` in the data folder, which is made if need be.
char *scratch_path(const char *name);
Store *scratch_open(void);
// Two people with ten minutes each, after `moves`.
Match *scratch_match(const Rules *rules, const char *setup, const char *moves);
void scratch_play(Match *match, Move move, Millis now);
void scratch_save(Store *store, SavedSlot *slot, const Match *match, Millis now);
gint64 scratch_add(Store *store, const Record *record);
guint scratch_count(Store *store, LibraryQuery query);
guint scratch_count_saved(Store *store);
