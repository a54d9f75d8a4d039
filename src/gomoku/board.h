// A Gomoku board without history: stones, fives and Renju fouls.
#pragma once

#include "tabletop/rules.h"

enum {
    GOMOKU_MIN_SIZE = 9,
    GOMOKU_DEFAULT_SIZE = 15,
    GOMOKU_MAX_SIZE = 22,
    GOMOKU_POINTS = GOMOKU_MAX_SIZE * GOMOKU_MAX_SIZE,
    GOMOKU_POINT_TEXT_SIZE = 4,
};

typedef enum {
    GOMOKU_FREESTYLE, // Five or more.
    GOMOKU_STANDARD,  // Exactly five.
    GOMOKU_RENJU,     // Exactly five and no fouls for Black; five or more for White.
    GOMOKU_CARO,      // Exactly five, without an opposing stone at both ends.
    GOMOKU_RULE_COUNT,
} GomokuRule;

typedef enum { STONE_NONE, STONE_BLACK, STONE_WHITE } Stone;

typedef struct {
    int size;
    GomokuRule rule;
    uint8_t stones[GOMOKU_POINTS]; // A Stone for each point.
} GomokuBoard;

extern const Reason gomoku_double_three, gomoku_double_four, gomoku_overline;

// Points are numbered alike on every board size. a1 is (0, 0), at the bottom left.
static inline int gomoku_point(int x, int y)
{
    return y * GOMOKU_MAX_SIZE + x;
}

static inline int gomoku_x(int point)
{
    return point % GOMOKU_MAX_SIZE;
}

static inline int gomoku_y(int point)
{
    return point / GOMOKU_MAX_SIZE;
}

static inline bool gomoku_on_board(int size, int x, int y)
{
    return x >= 0 && x < size && y >= 0 && y < size;
}

static inline Stone stone_of_side(Side side)
{
    return side == SIDE_FIRST ? STONE_BLACK : STONE_WHITE;
}

void gomoku_point_format(int point, char text[GOMOKU_POINT_TEXT_SIZE]);
// Reads "h8" or "H8" at *text and steps past it. POINT_NONE if that is no point of this board.
int gomoku_point_scan(const char **text, int size);

// The winning line through the stone at `point`, from end to end. Returns its length, or 0.
size_t gomoku_board_line(const GomokuBoard *board, int point, int line[GOMOKU_MAX_SIZE]);
// Why Black may not play the empty `point`. NULL if Black may, and always outside Renju.
const Reason *gomoku_board_foul(const GomokuBoard *board, int point);
