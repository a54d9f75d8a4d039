// How practice follows the player: the puzzle rating, the return of mistakes, and the next level.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { RATING_AT_FIRST = 1000, LEVEL_RUN = 3 };

// Elo's rule, with larger steps while there have been few `attempts`.
int rating_after(int rating, int attempts, int puzzle_rating, bool solved);

// Days until a mistake returns, after it has been shown `showings` times, this one included.
// 0 once it is learnt.
int mistake_days_away(int showings, bool solved);

// The level to try after `level`, or 0 for none. `run` counts the latest games at it: wins in a
// row, or losses in a row as a negative number.
int level_to_suggest(int level, int run);
