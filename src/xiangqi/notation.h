// Xiangqi moves as text: ICCS "h2e2", WXF "C2.5", Chinese "炮二平五", and XBoard's "Che2" (read
// only).
#pragma once

#include "xiangqi/moves.h"

enum { XIANGQI_MAX_READINGS = 8 };

// The text is no move in any notation; it fits more than one legal move.
extern const Reason xiangqi_unreadable, xiangqi_ambiguous;

// `move` must be legal. The text has no other reading.
void xiangqi_move_format(const XiangqiPosition *position, Move move, Notation notation,
                         char text[MOVE_TEXT_SIZE]);
// Every legal move that the UTF-8 `text` can mean. With none, `*refusal` says why.
size_t xiangqi_move_readings(const XiangqiPosition *position, const char *text,
                             Move readings[XIANGQI_MAX_READINGS], const Reason **refusal);
// The length in bytes of the move that `text` starts with, in any position, or 0.
size_t xiangqi_move_length(const char *text);
// By custom Red's moves have Chinese numerals and Black's Arabic ones. Tells whose this move's
// are; false if it is not in Chinese notation.
bool xiangqi_move_numerals(const char *text, Side *side);
