// What the threats on the board settle without any search.
#pragma once

#include "engine/gomoku/board.h"

// In Caro a five can also be stopped at either end of its row.
enum { MAX_BLOCKS = 3 };

typedef struct {
    int plies; // 1, 3 or 5; 0 if there is none
    Cell first;
} QuickWin;

// A win for the side to move that no reply can disturb.
QuickWin tactics_quick_win(Board *board);

static inline bool tactics_faces_five(const Board *board)
{
    return board->threat_count[other_colour(board->to_move)][THREAT_FIVE] > 0;
}

// The legal moves that stop one of the opponent's fives.
int tactics_blocks(Board *board, Cell blocks[MAX_BLOCKS]);

// Where the opponent must answer once `colour` has made a single four on the empty `cell`.
Cell tactics_answer_to_four(const Board *board, Colour colour, Cell cell);

// If the opponent threatens an open four or two fours, lists every move that may survive (and one
// that does not, if need be) and returns their number. Otherwise 0. Fouls are not filtered out.
int tactics_defences(Board *board, Cell *cells);
