// A Record's tags and tree as the text that the database holds. docs/storage.md has the grammar.
#pragma once

#include "store/sql.h"
#include "tabletop/cursor.h"

// The columns that record_text_read() expects first, in this order.
#define RECORD_COLUMNS "rules, setup, tags, result, reason, tree"
enum { RECORD_COLUMN_COUNT = 6 };

char *record_text_tags(const Record *record);

// Told of each position on the main line, with the move played from it ("" after the last).
typedef void (*MainLineFunc)(const Game *game, const char *move, void *data);
// Fails if the rules refuse a move. Without moves any set-up will do, as for a book's page of
// text. `visit` may be NULL.
char *record_text_tree(const Record *record, MainLineFunc visit, void *data, GError **error);

// Replays the moves through the rules, so what it returns is legal.
Record *record_text_read(const SqlRows *rows, GError **error);
