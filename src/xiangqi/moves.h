// How the pieces move.
#pragma once

#include "xiangqi/position.h"

enum { XIANGQI_MAX_PIECE_MOVES = 17 };

static inline Move xiangqi_move(int from, int to)
{
    return (Move)from << 8U | (Move)to;
}

static inline int xiangqi_move_from(Move move)
{
    return (int)(move >> 8U);
}

static inline int xiangqi_move_to(Move move)
{
    return (int)(move & 0xFFU);
}

extern const Reason xiangqi_off_board, xiangqi_leaves_check, xiangqi_generals_face;

// POINT_NONE if the side has no general.
int xiangqi_general(const XiangqiPosition *position, Side side);
// Whether the piece on `from` could capture an enemy on `to`, if pins did not count.
bool xiangqi_attacks(const XiangqiPosition *position, int from, int to);
// The point of a piece that checks `side`, or POINT_NONE. A facing general counts.
int xiangqi_checker(const XiangqiPosition *position, Side side);
// Why the side to move cannot make this move, or NULL. Takes any value.
const Reason *xiangqi_refusal(const XiangqiPosition *position, Move move);
// The legal moves of the piece on `from`, which belongs to the side to move.
size_t xiangqi_piece_moves(const XiangqiPosition *position, int from,
                           Move moves[XIANGQI_MAX_PIECE_MOVES]);
size_t xiangqi_legal_moves(const XiangqiPosition *position, Move moves[RULES_MAX_MOVES]);
bool xiangqi_can_move(const XiangqiPosition *position);
// Makes the move unchecked, and returns the piece it captured.
Piece xiangqi_apply(XiangqiPosition *position, Move move);
