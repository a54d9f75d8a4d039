// The search's board. It keeps each empty point's four lines, and the threat that either colour
// would make there, up to date as stones come and go.
#pragma once

#include "base/rng.h"
#include "engine/gomoku/lines.h"

enum {
    // A stone ends its own point's lines, which come first in the journal, and alters its
    // neighbours'.
    CHANGES_PER_STONE = DIRECTIONS + DIRECTIONS * 2 * REACH,
    CELL_SET_WORDS = GRID_CELLS / 64,
};

typedef struct {
    uint16_t index; // into Board.lines
    Line before;
    Line after;
} LineChange;

// One placed stone and how to take it back.
typedef struct {
    Cell cell;
    uint16_t change_count;
    uint16_t threat_count;
    LineChange changes[CHANGES_PER_STONE];
    struct {
        uint16_t cell;
        uint16_t colour;
        Tally tally;
    } old_threats[CHANGES_PER_STONE * 2];
} Placement;

typedef struct {
    const LineTable *table;
    Rule rule;
    int size;
    Colour to_move;
    int stone_count;
    uint8_t stones[GRID_CELLS]; // Colour
    uint32_t occupied[STRIDE];  // a bit for each stone, row by row
    Line lines[GRID_CELLS * DIRECTIONS];
    Tally tallies[2][GRID_CELLS];
    uint8_t threats[2][GRID_CELLS]; // Threat
    int threat_count[2][THREAT_KINDS];
    uint64_t four_points[2][CELL_SET_WORDS]; // those of THREAT_FOUR and above
    uint64_t keys[MAX_STONES + 1];           // of the stones, after each number of them
    Placement history[MAX_STONES];
} Board;

// `table` must outlive the board.
void board_init(Board *board, const LineTable *table, int size);
void board_copy(Board *copy, const Board *board);

// Both leave the turn alone. The point must be empty.
void board_place(Board *board, Cell cell, Colour colour);
void board_remove_last(Board *board);

// Whether Renju forbids Black the empty point. Tries stones on the board and takes them back.
bool board_is_forbidden(Board *board, Cell cell);

// Lists the points where `colour` makes a four or better, and returns their number.
int board_four_points(const Board *board, Colour colour, Cell *cells);
// Some point with exactly this threat, or NO_CELL.
Cell board_find_threat(const Board *board, Colour colour, Threat threat);

static inline uint64_t board_stone_key(Cell cell, Colour colour)
{
    return rng_mix(2U * cell + colour);
}

static inline uint64_t board_key(const Board *board)
{
    uint64_t key = board->keys[board->stone_count];
    return board->to_move == BLACK ? key : ~key;
}

static inline uint64_t board_key_after(const Board *board, Cell move)
{
    return ~board_key(board) ^ board_stone_key(move, board->to_move);
}

static inline void board_pass(Board *board)
{
    board->to_move = other_colour(board->to_move);
}

static inline void board_play(Board *board, Cell cell)
{
    board_place(board, cell, board->to_move);
    board_pass(board);
}

static inline void board_undo(Board *board)
{
    board_remove_last(board);
    board_pass(board);
}

static inline bool board_is_full(const Board *board)
{
    return board->stone_count == board->size * board->size;
}

static inline bool board_has_fouls(const Board *board, Colour colour)
{
    return board->rule == RULE_RENJU && colour == BLACK;
}

static inline bool board_may_play(Board *board, Colour colour, Cell cell)
{
    return !board_has_fouls(board, colour) || !board_is_forbidden(board, cell);
}

// The stone placed `age` stones before the last, or NO_CELL.
static inline Cell board_recent(const Board *board, int age)
{
    return age < board->stone_count ? board->history[board->stone_count - 1 - age].cell : NO_CELL;
}

static inline const Shape *board_shape(const Board *board, Colour colour, Cell cell, int direction)
{
    return line_shape(board->table, board->lines[cell * DIRECTIONS + direction], colour);
}
