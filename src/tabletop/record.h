// A game as it is kept: its start, its details, and a tree of moves with comments. Trees can be
// 100,000 nodes wide or deep, so walk them with record_next() or a Cursor, never by recursion.
#pragma once

#include "tabletop/game.h"

// Read the fields freely; change them only through the functions below.
typedef struct RecordNode RecordNode;
struct RecordNode {
    Move move;     // MOVE_NONE at the root.
    uint32_t ply;  // Moves from the root to here, this one included.
    char *comment; // NULL or non-empty. The root's is about the whole game.
    RecordNode *parent;
    RecordNode *child;   // The main continuation.
    RecordNode *sibling; // The next alternative to this move.
};

// Named as in PGN: "Event", "Site", "Round", "Date" (2026.12.25). Each player's name is under the
// untranslated name of the side: "Red" and "Black", or "Black" and "White". The set-up and the
// result are not tags.
typedef struct {
    char *name;
    char *value;
} RecordTag;

typedef struct {
    const Rules *rules;
    char *setup;
    RecordTag *tags; // In the order they were first set.
    size_t tag_count;
    Result result;
    char *reason; // The code of the Reason that ended the game, or NULL.
    RecordNode *root;
    size_t move_count; // In the whole tree.
} Record;

// Nothing here checks the set-up or a move against the rules; a Cursor does.
Record *record_new(const Rules *rules, const char *setup);
// The moves of `game` as the only line.
Record *record_from_game(const Game *game);
Record *record_copy(const Record *record);
void record_free(Record *record);
// Compares everything: set-up, tags in order, result, reason, tree and comments.
bool record_equal(const Record *a, const Record *b);

void record_set_setup(Record *record, const char *setup);
// NULL when there is no such tag.
const char *record_tag(const Record *record, const char *name);
// A NULL or empty value removes the tag.
void record_set_tag(Record *record, const char *name, const char *value);
const char *record_player(const Record *record, Side side);
void record_set_player(Record *record, Side side, const char *name);
void record_set_result(Record *record, Result result, const char *reason);

// The child of `parent` with this move, or NULL.
RecordNode *record_find(const RecordNode *parent, Move move);
// That child, added as the last alternative if it is new.
RecordNode *record_add(Record *record, RecordNode *parent, Move move);
// Frees the node and all that follows it. Move any cursor out first. Not for the root.
void record_delete(Record *record, RecordNode *node);
// Moves the node one place up among its alternatives.
void record_promote(RecordNode *node);
// Makes the line from the root to `node` the main line.
void record_make_main_line(RecordNode *node);
// NULL or empty text removes the comment.
void record_set_comment(RecordNode *node, const char *text);

// The next node of the whole tree, depth first with main lines first; NULL after the last.
RecordNode *record_next(const RecordNode *node);
// Where the main continuation of `node` ends. From the root, its `ply` is the game's length.
RecordNode *record_line_end(const RecordNode *node);
bool record_on_main_line(const RecordNode *node);
// Whether `node` is `ancestor` or follows from it.
bool record_descends_from(const RecordNode *node, const RecordNode *ancestor);
size_t record_comment_count(const Record *record);
