// The parts of the SGF format.
//
// What SGF has no property for goes in private ones, which other programs pass by: XO is the
// opening, XM a choice or offer in it, XE how the game ended, and XT[name:value] any other tag.
#pragma once

#include "records/gomoku/stones.h"

typedef enum { SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE } SgfKind;

typedef struct {
    SgfKind kind;
    char id[4];        // Of a value's property.
    const char *value; // Unescaped.
} SgfItem;

enum { SGF_MAX_ITEMS = 3 * RECORDS_MAX_TREE_MOVES };

// Where the next game starts, or NULL.
const char *sgf_find_game(const char *at);
// Appends the items of the game at `at`, with their text in `strings`. Returns where it ends, or
// NULL if the text ends first. It stops early beyond SGF_MAX_ITEMS or RECORDS_MAX_GAME_BYTES.
const char *sgf_scan_game(const char *at, GArray *items, GStringChunk *strings);

// Each property and the tag it holds, up to a NULL.
extern const char *const sgf_tags[][2];

void sgf_write(RecordsWriter *writer, const Record *record);
