// Gomoku and Renju behind the Rules interface. The set-up string is described in gomoku/setup.h.
//
// A stone on a forbidden point is a legal move that loses, as in a tournament. After the opening
// a pass is always legal, and comes last in the list of moves; two in a row draw.
#pragma once

#include "gomoku/move.h"
#include "gomoku/opening.h"
#include "gomoku/setup.h"
#include "tabletop/game.h"

extern const Rules gomoku_rules;

// Endings, besides the fouls of gomoku/board.h.
extern const Reason gomoku_five, gomoku_board_full, gomoku_both_passed;
// Refusals that readers of files give too.
extern const Reason gomoku_off_board, gomoku_unreadable;

const GomokuSetup *gomoku_setup(const Game *game);
const GomokuBoard *gomoku_board(const Game *game);
Stone gomoku_stone_at(const Game *game, int point);
// The points of the line that won, from end to end. Returns their number, or 0.
size_t gomoku_winning_line(const Game *game, int line[GOMOKU_MAX_SIZE]);
// Why Black may not play `point`, whoever is to move. NULL if Black may, or the point is taken.
const Reason *gomoku_foul_at(const Game *game, int point);
// True when Black is to move and every empty point is forbidden.
bool gomoku_must_pass(const Game *game);
GomokuStep gomoku_step(const Game *game);
