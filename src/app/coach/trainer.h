// Chooses the player's next puzzle, and keeps the results. Storage failures are shown, not
// returned.
#pragma once

#include "app/shell/context.h"
#include "coach/puzzle.h"
#include "store/practice/practice.h"

typedef enum { DRILL_RATED, DRILL_DAILY, DRILL_MISTAKES, DRILL_RETRY } Drill;

// One puzzle, as it was handed out.
typedef struct {
    Drill drill;
    Puzzle *puzzle;
    int showings; // Earlier ones, of a mistake.
} Exercise;

// With a first rating for a new player.
Standing trainer_standing(Context *context, const Rules *rules);
// The puzzle is NULL when no mistake is due.
Exercise trainer_next(Context *context, const Rules *rules, Drill drill);
bool trainer_tried_today(Context *context, const Puzzle *puzzle);
// Call once for an exercise. Returns a sentence on what came of it, or NULL; the caller frees it.
char *trainer_record(Context *context, const Exercise *exercise, bool solved);
void trainer_add_mistake(Context *context, const Puzzle *puzzle, gint64 library_id);
