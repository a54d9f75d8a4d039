// The screen where puzzles are solved.
#pragma once

#include "app/board/board-game.h"
#include "app/coach/trainer.h"

// Both push the page. The first does nothing when the drill has no puzzle to give.
void puzzle_page_open(Context *context, const BoardGame *kind, Drill drill);
// Takes the puzzle.
void puzzle_page_retry(Context *context, Puzzle *puzzle);
