// Shows a line on a board without playing it: numbered stones, or the pieces moving one by one.
#pragma once

#include "app/board/game-board.h"
#include "coach/line.h"

// Starts as {0}.
typedef struct {
    GameBoard *board;
    Game *game; // NULL while nothing is shown.
    Line line;
    size_t played;
    guint timer;
} LinePreview;

// The board takes no moves meanwhile.
void line_preview_start(LinePreview *self, GameBoard *board, const Game *from, const Line *line);
// Leaves the board as it is, for the caller to show its own position. False if nothing was shown.
bool line_preview_stop(LinePreview *self);

// Starts empty.
MarkList *mark_list_new(void);
// Puts one move on the board as an arrow, a badge or a ring, in place of any other overlay.
void board_point_out(GameBoard *board, const Game *game, Move move, Rgb colour, const char *text);
// A see-through stone of `side`.
void marks_add_ghost(MarkList *marks, int point, Side side, const char *text, bool faint);
