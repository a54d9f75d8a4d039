// Xiangqi behind the Rules interface. The set-up string is a FEN.
#pragma once

#include "tabletop/game.h"
#include "xiangqi/notation.h"

extern const Rules xiangqi_rules;

// Endings. Only the first two leave no legal move.
extern const Reason xiangqi_checkmate, xiangqi_stalemate, xiangqi_perpetual_check,
    xiangqi_perpetual_chase, xiangqi_repetition, xiangqi_move_limit, xiangqi_no_attackers;

// Valid until the next move or undo.
const XiangqiPosition *xiangqi_position(const Game *game);
// Whether the side to move is in check.
bool xiangqi_in_check(const Game *game);
// What the last move captured, or PIECE_NONE.
Piece xiangqi_last_capture(const Game *game);
// When the position stands for the second time: the ruling if the same cycle is played again.
// Otherwise the result is RESULT_NONE.
Outcome xiangqi_repetition_warning(const Game *game);
