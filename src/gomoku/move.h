// What a Move means in Gomoku.
#pragma once

#include "tabletop/rules.h"

typedef enum {
    GOMOKU_MOVE_STONE = 1,  // "h8". Also picks one of the offered fifth stones.
    GOMOKU_MOVE_PASS,       // "pass"
    GOMOKU_MOVE_TAKE_BLACK, // "black": the seat to move will play Black.
    GOMOKU_MOVE_TAKE_WHITE, // "white"
    GOMOKU_MOVE_ADD_TWO,    // "add2": Swap2's third choice.
    GOMOKU_MOVE_DECLARE,    // "declare3": how many fifth stones Black must offer.
    GOMOKU_MOVE_OFFER,      // "offer-h8"
} GomokuMoveKind;

// `value` is the point of a stone or an offer, the count declared, and otherwise 0.
static inline Move gomoku_move(GomokuMoveKind kind, int value)
{
    return (Move)kind << 16U | (Move)value;
}

static inline Move gomoku_stone_move(int point)
{
    return gomoku_move(GOMOKU_MOVE_STONE, point);
}

static inline GomokuMoveKind gomoku_move_kind(Move move)
{
    return (GomokuMoveKind)(move >> 16U);
}

static inline int gomoku_move_value(Move move)
{
    return (int)(move & 0xFFFFU);
}

// Where the move puts a stone, or POINT_NONE. An offer puts none.
static inline int gomoku_move_point(Move move)
{
    return gomoku_move_kind(move) == GOMOKU_MOVE_STONE ? gomoku_move_value(move) : POINT_NONE;
}

void gomoku_move_format(Move move, char text[MOVE_TEXT_SIZE]);
// MOVE_NONE if `text` is no move. Whether it is legal, or on the board, is not looked at.
Move gomoku_move_parse(const char *text);
