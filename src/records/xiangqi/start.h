// Starting positions and results, as Xiangqi files give them.
#pragma once

#include "records/reader.h"
#include "records/writer.h"
#include "xiangqi/xiangqi.h"

// XQF and DhtmlXQ list the points of all 32 pieces: Red's, then Black's, each along its back rank,
// then its cannons and its soldiers. A piece that is gone has POINT_NONE.
enum { ROSTER_SIZE = 32 };

// False if two pieces share a point.
bool roster_to_position(const int roster[ROSTER_SIZE], XiangqiPosition *position);
// Fills each side's slots from its own right, and returns the side to move. Notes the loss of the
// FEN's counters.
Side roster_from_record(RecordsWriter *writer, const Record *record, int roster[ROSTER_SIZE]);

XiangqiPosition start_of_record(const Record *record);
// The position at the end of the main line.
void final_fen(const Record *record, char fen[XIANGQI_FEN_SIZE]);
// Sets the set-up: empty for the usual start.
void start_set(Record *record, const XiangqiPosition *position);
// As start_set(), once the moves are in, for formats whose first move says whose turn it is.
void start_set_by_first_move(Record *record, XiangqiPosition position);
// A move that the rules will refuse, if a point is POINT_NONE.
Move move_between(int from, int to);
// Reads "1-0", "½-½", "红先胜", "和局" and the like.
bool result_from_words(const char *words, Result *result);
