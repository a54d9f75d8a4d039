// What the Gomoku formats share.
#pragma once

#include "gomoku/gomoku.h"
#include "records/reader.h"
#include "records/writer.h"

// Files count rows from the top. Off the board, this gives a move that the rules refuse.
Move stone_from_top(int size, int column, int row);
// Reads the many names of the rules: "renju", "Soosyrv-8", "无禁手", Gomocup's "4".
bool rule_from_words(const char *words, GomokuRule *rule);
// Refuses the game, and returns false, unless the board is square and of a size that is played.
bool stones_allow_size(Reader *reader, int width, int height);
// Sets the set-up once the moves are in. A rule that the file does not state gives way to one
// under which every move is legal.
void stones_set_setup(Reader *reader, GomokuSetup setup, bool rule_stated);
// Adds the points of text such as "1. h8 i9" or "h8i9" after `node`, and returns the last. Reports
// any other word, and then returns NULL.
RecordNode *stones_add_text(Reader *reader, RecordNode *node, const char *at, const char *end);
// Steps past the next point or pass, and any move number before it. MOVE_NONE, at the word that is
// neither or at the end of the line, if there is none.
Move stones_scan(const char **at);

GomokuSetup stones_setup_of(const Record *record);
// The set-up and the main line as alternating moves, for formats that hold no more. Notes losses.
GArray *stones_flatten(RecordsWriter *writer, const Record *record, bool with_passes);
