// A self-play game as it is stored: a header, then a move and a score for each ply.
#pragma once

#include "base/buffer.h"
#include "engine/xiangqi/board.h"

enum { RECORD_MAX_PLIES = 400 };

typedef struct {
    Step step;
    // For the side to move. SCORE_NONE for a move played to explore, not because it seemed best.
    int16_t score;
} RecordPly;

typedef struct {
    // Pieces left off the starting position, one bit each in the order of their points.
    uint32_t missing;
    uint16_t length;
    int16_t result; // for Red: 1, 0 or -1
    RecordPly plies[RECORD_MAX_PLIES];
} Record;

// False if the missing pieces leave no valid position.
bool record_set_up(const Record *record, Board *board);
void record_append(const Record *record, Buffer *bytes);
// Returns how many bytes the record took, or 0 if they do not begin with a whole one.
size_t record_read(Record *record, const void *bytes, size_t size);
