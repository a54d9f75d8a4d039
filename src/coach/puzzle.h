// A position with something to find: a proven win, or a better move than the one once played.
#pragma once

#include "coach/review.h"
#include "coach/tactics.h"

typedef struct {
    Game *game;
    Line solution;
    const Theme *theme; // NULL for a mistake.
    int rating;         // Of a proven win.
    Move mistake;
    double chance; // The solver's, after the best move.
} Puzzle;

Puzzle *puzzle_from_win(const Game *game, const WinningLine *win, int rating);
Puzzle *puzzle_from_mistake(const Review *review, size_t move);
void puzzle_free(Puzzle *puzzle);
// The same for puzzles of the same position.
gint64 puzzle_key(const Puzzle *puzzle);

// One line of tab-separated fields; docs/coach.md lists them. Reading gives NULL for a bad line.
char *puzzle_to_text(const Puzzle *puzzle);
Puzzle *puzzle_from_text(const Rules *rules, const char *text);

// The lines of a game's bundled puzzles, easiest first.
GStrv puzzles_bundled(const Rules *rules);
// The day's puzzle, the same for everyone. It comes again only after all the others.
Puzzle *puzzles_daily(const Rules *rules, const GDate *day);
// One near the rating whose key is not in `tried` (a set of gint64 *), while there are any.
Puzzle *puzzles_choose(const Rules *rules, int rating, GHashTable *tried, GRand *random);

typedef enum {
    ANSWER_WRONG,
    ANSWER_SLOWER, // It wins too, but not in the moves allowed.
    ANSWER_RIGHT,
} Answer;

// Judges the move that led to `after`. `rest` is the solution from before that move; after a right
// answer it becomes what is left to play, the reply first. False if an engine must be asked.
bool puzzle_judge_at_once(const Puzzle *puzzle, const Game *after, Line *rest, Answer *answer);
// The same with the engine's opinion of `after`.
Answer puzzle_judge(const Puzzle *puzzle, const Game *after, const Opinion *opinion, Line *rest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Puzzle, puzzle_free)
