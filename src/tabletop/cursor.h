// A place in a Record, with a Game that always shows the position there.
#pragma once

#include "tabletop/record.h"

// Read the fields freely. The record is borrowed, and must outlive the cursor.
typedef struct {
    Record *record;
    RecordNode *node;
    Game *game;
} Cursor;

// Starts at the root. NULL when the rules refuse the record's set-up.
Cursor *cursor_new(Record *record, Error *error);
void cursor_free(Cursor *cursor);

// Follows the move, adding it as the last alternative if it is new; or says why it is illegal.
const Reason *cursor_play(Cursor *cursor, Move move);
// Both return false when there is nowhere to go. Forward follows the main continuation.
bool cursor_back(Cursor *cursor);
bool cursor_forward(Cursor *cursor);
// Goes by the shortest way, so visiting every node with record_next() takes linear time. Returns
// false, and stops before it, if a move on the way is illegal.
bool cursor_go(Cursor *cursor, RecordNode *target);
// record_delete(), after stepping out of the part that goes.
void cursor_delete(Cursor *cursor, RecordNode *node);
