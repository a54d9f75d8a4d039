// A Xiangqi position without history, and its FEN.
#pragma once

#include "tabletop/rules.h"

enum {
    XIANGQI_FILES = 9,
    XIANGQI_RANKS = 10,
    XIANGQI_POINTS = XIANGQI_FILES * XIANGQI_RANKS,
    XIANGQI_FEN_SIZE = 128,
};

#define XIANGQI_START_FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

typedef enum {
    PIECE_NONE,
    PIECE_GENERAL,
    PIECE_ADVISOR,
    PIECE_ELEPHANT,
    PIECE_HORSE,
    PIECE_CHARIOT,
    PIECE_CANNON,
    PIECE_SOLDIER,
    PIECE_KIND_COUNT,
} PieceKind;

// A kind and a side, made by piece_of(). An empty point holds PIECE_NONE.
typedef uint8_t Piece;

typedef struct {
    Piece board[XIANGQI_POINTS];
    Side to_move;
    int quiet_plies; // Since the last capture.
    int move_number; // From 1.
} XiangqiPosition;

// Red gives the odds, from its left side.
typedef enum {
    XIANGQI_HANDICAP_NONE,
    XIANGQI_HANDICAP_HORSE,
    XIANGQI_HANDICAP_TWO_HORSES,
    XIANGQI_HANDICAP_CHARIOT,
    XIANGQI_HANDICAP_COUNT,
} XiangqiHandicap;

static inline Piece piece_of(Side side, PieceKind kind)
{
    return (Piece)(side * PIECE_KIND_COUNT + kind);
}

static inline PieceKind piece_kind(Piece piece)
{
    return (PieceKind)(piece % PIECE_KIND_COUNT);
}

static inline Side piece_side(Piece piece)
{
    return (Side)(piece / PIECE_KIND_COUNT);
}

// a0 is (0, 0), Red's left corner.
static inline int xiangqi_point(int file, int rank)
{
    return rank * XIANGQI_FILES + file;
}

static inline int xiangqi_file(int point)
{
    return point % XIANGQI_FILES;
}

static inline int xiangqi_rank(int point)
{
    return point / XIANGQI_FILES;
}

static inline bool xiangqi_on_board(int file, int rank)
{
    return file >= 0 && file < XIANGQI_FILES && rank >= 0 && rank < XIANGQI_RANKS;
}

// The point as `side` sees it, with its own left corner at a0. Its own inverse.
static inline int xiangqi_own_view(Side side, int point)
{
    return side == SIDE_FIRST ? point : XIANGQI_POINTS - 1 - point;
}

static inline bool xiangqi_across_river(Side side, int point)
{
    return xiangqi_rank(xiangqi_own_view(side, point)) >= XIANGQI_RANKS / 2;
}

static inline bool xiangqi_in_palace(Side side, int point)
{
    int own = xiangqi_own_view(side, point);
    return xiangqi_file(own) >= 3 && xiangqi_file(own) <= 5 && xiangqi_rank(own) <= 2;
}

// "red cannon", TRANSLATABLE.
const char *piece_name(Piece piece);
// The FEN letter: upper case for Red.
char piece_letter(Piece piece);
// PIECE_NONE if the letter names none.
Piece piece_from_letter(char letter);
// "h2".
void xiangqi_point_format(int point, char text[3]);

const char *xiangqi_handicap_fen(XiangqiHandicap handicap);
// Reads any arrangement of pieces, playable or not. All after the board may be left out.
bool xiangqi_fen_parse(const char *fen, XiangqiPosition *position, Error *error);
void xiangqi_fen_format(const XiangqiPosition *position, char fen[XIANGQI_FEN_SIZE]);
// Whether moves could ever bring the piece to the point.
bool xiangqi_can_stand(Piece piece, int point);
// How many pieces of this kind a side starts with.
int xiangqi_piece_supply(PieceKind kind);
// Why play cannot start here, or NULL. `point` gets the piece at fault, or POINT_NONE.
const Reason *xiangqi_position_fault(const XiangqiPosition *position, int *point);
