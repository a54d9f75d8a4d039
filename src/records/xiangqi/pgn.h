// The parts of the PGN format, which FEN lists share.
#pragma once

#include "records/writer.h"
#include "records/xiangqi/pgn_tokens.h"
#include "records/xiangqi/start.h"

void pgn_read(Reader *reader, const char *text, size_t length);
// Adds the moves, variations, comments and result among the tokens to the game being read.
void pgn_read_moves(Reader *reader, const GArray *tokens, const XiangqiPosition *start);
void pgn_write(RecordsWriter *writer, const Record *record);
// Whether the tag says something that a Record keeps apart from its tags, or not at all.
bool pgn_tag_is_reserved(const char *name);

// Takes any EPD operations on the line as tags, and returns the FEN before them.
char *fen_read_line(Reader *reader, const Token *token);
