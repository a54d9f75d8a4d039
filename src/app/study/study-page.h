// The study board: one record, with its variations and comments. Edits are kept in the library.
#pragma once

#include "app/board/game-board.h"
#include "app/board/move-list.h"
#include "tabletop/cursor.h"

// Emits "position-changed" when the cursor moves, "tree-changed" after any edit (nodes may have
// been freed, but the record stays the same one), "entered" and "left". None has arguments.
#define TYPE_STUDY (study_get_type())
G_DECLARE_FINAL_TYPE(Study, study, APP, STUDY, Page)

// Takes the record, and pushes the page. `library_id` is 0 for a game that is not in the library.
// NULL, after telling the player why, when the record has no playable start.
Study *study_open(Context *context, Record *record, gint64 library_id);

const BoardGame *study_kind(Study *self);
// Move it only through the functions below.
const Cursor *study_cursor(Study *self);
GameBoard *study_board(Study *self);
MoveList *study_move_list(Study *self);

void study_go(Study *self, RecordNode *node);
// Plays a legal move at the cursor, adding it to the tree if it is new.
void study_play(Study *self, Move move);
// Call after changing the record directly.
void study_note_edit(Study *self);
// Stores the record now, and returns its id in the library; or 0, after reporting the failure.
gint64 study_store(Study *self);
// 0 until the record is in the library.
gint64 study_library_id(Study *self);

// Adds a tab above the move list. A tab is mapped only while it is chosen.
void study_add_tab(Study *self, const char *name, const char *title, GtkWidget *tab);
void study_show_tab(Study *self, const char *name);
