// Which arrangements of pieces can be played from.
#include "tabletop/game.h"
#include "xiangqi/moves.h"

static const Reason no_general[2] = {
    {"no-red-general", TRANSLATABLE("Red has no general.")},
    {"no-black-general", TRANSLATABLE("Black has no general.")},
};
static const Reason too_many = {
    "too-many-pieces", TRANSLATABLE("A side has more pieces of one kind than a set holds.")};
static const Reason unreachable = {
    "unreachable-point", TRANSLATABLE("A piece stands on a point that it can never reach.")};
static const Reason facing = {"generals-facing", TRANSLATABLE("The generals face each other.")};
static const Reason waiting_in_check = {"waiting-side-in-check",
                                        TRANSLATABLE("The side that is not to move is in check.")};

int xiangqi_piece_supply(PieceKind kind)
{
    return kind == PIECE_GENERAL ? 1 : kind == PIECE_SOLDIER ? 5 : 2;
}

bool xiangqi_can_stand(Piece piece, int point)
{
    Side side = piece_side(piece);
    int file = xiangqi_file(xiangqi_own_view(side, point));
    int rank = xiangqi_rank(xiangqi_own_view(side, point));
    switch (piece_kind(piece)) {
    case PIECE_GENERAL:
        return xiangqi_in_palace(side, point);
    case PIECE_ADVISOR:
        return xiangqi_in_palace(side, point) && (file + rank) % 2 == 1;
    case PIECE_ELEPHANT:
        return !xiangqi_across_river(side, point) && file % 2 == 0 && (file + rank) % 4 == 2;
    case PIECE_SOLDIER:
        return xiangqi_across_river(side, point) || (rank >= 3 && file % 2 == 0);
    default:
        return true;
    }
}

const Reason *xiangqi_position_fault(const XiangqiPosition *position, int *point)
{
    int counts[2][PIECE_KIND_COUNT] = {0};
    for (*point = 0; *point < XIANGQI_POINTS; ++*point) {
        Piece piece = position->board[*point];
        if (piece == PIECE_NONE)
            continue;
        if (!xiangqi_can_stand(piece, *point))
            return &unreachable;
        PieceKind kind = piece_kind(piece);
        if (++counts[piece_side(piece)][kind] > xiangqi_piece_supply(kind))
            return &too_many;
    }
    *point = POINT_NONE;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        if (counts[side][PIECE_GENERAL] == 0)
            return &no_general[side];
    }
    *point = xiangqi_checker(position, side_other(position->to_move));
    if (*point == POINT_NONE)
        return NULL;
    return piece_kind(position->board[*point]) == PIECE_GENERAL ? &facing : &waiting_in_check;
}
