#include "xiangqi/record.h"

#include <stdlib.h>
#include <string.h>

#include "engine/xiangqi/notation.h"

enum { HEADER_BYTES = offsetof(Record, plies) };

bool record_set_up(const Record *record, Board *board)
{
    notation_read_fen(board, START_FEN, NULL);
    Piece at[POINTS];
    memcpy(at, board->at, sizeof at);
    Bitboard pieces = board->by_colour[RED] | board->by_colour[BLACK];
    for (int i = 0; bits_any(pieces); i++) {
        int point = bits_pop(&pieces);
        if (record->missing >> i & 1 && piece_kind(at[point]) != GENERAL)
            at[point] = NO_PIECE;
    }
    board_set_up(board, at, RED, 0);
    return !board_in_check(board);
}

static size_t size_of(const Record *record)
{
    return HEADER_BYTES + record->length * sizeof(RecordPly);
}

void record_append(const Record *record, Buffer *bytes)
{
    buffer_append(bytes, record, size_of(record));
}

size_t record_read(Record *record, const void *bytes, size_t size)
{
    if (size < HEADER_BYTES)
        return 0;
    memcpy(record, bytes, HEADER_BYTES);
    if (record->length > RECORD_MAX_PLIES || abs(record->result) > 1 || size < size_of(record))
        return 0;
    memcpy(record, bytes, size_of(record));
    return size_of(record);
}
