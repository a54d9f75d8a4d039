// Keeps an edited record in the library, shortly after each change.
#pragma once

#include "app/shell/context.h"
#include "tabletop/record.h"

typedef struct Keeper Keeper;

// The record is borrowed. `library_id` is 0 if it is not in the library yet.
Keeper *keeper_new(Context *context, const Record *record, gint64 library_id);
// Stores nothing: call keeper_flush() first.
void keeper_free(Keeper *self);
gint64 keeper_library_id(const Keeper *self);
bool keeper_has_stored_all(const Keeper *self);

void keeper_note_edit(Keeper *self);
// Returns once all edits are stored. False, after telling the player, if they could not be.
bool keeper_flush(Keeper *self);
