// The moves of one line of a record, in two columns: the way to a node, and its main continuation.
#pragma once

#include "app/shell/context.h"
#include "tabletop/record.h"

#define TYPE_MOVE_LIST (move_list_get_type())
G_DECLARE_FINAL_TYPE(MoveList, move_list, APP, MOVE_LIST, AdwBin)

typedef void (*NodeChosen)(RecordNode *node, gpointer data);
// A sign to put after the move, such as "??", or NULL.
typedef const char *(*NodeSign)(const RecordNode *node, gpointer data);

// Without `chosen`, the list is for reading only, and dims the moves after the current one.
MoveList *move_list_new(Settings *settings, NodeChosen chosen, gpointer data);
void move_list_set_signs(MoveList *self, NodeSign sign, gpointer data);
// Call again whenever the record changes: the list keeps pointers into it.
void move_list_show(MoveList *self, const Record *record, RecordNode *current);
