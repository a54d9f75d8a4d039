// A level set being edited, with undo.
#pragma once

#include "breakout/level_set.h"

typedef struct DraftStep DraftStep;

typedef struct {
    LevelSet set; // Never empty.
    int current;
    DraftStep *steps;
    int step_count;
    int done;       // The steps after this many have been undone.
    int saved;      // `done` as it was at the last save, or -1.
    bool continues; // The next change joins the last step.
} Draft;

// Takes the set. An empty one gets a blank level.
Draft draft_open(LevelSet set);
void draft_close(Draft *draft);
const Level *draft_level(const Draft *draft);

// Replaces the current level. Changes are undone together until draft_end_stroke().
void draft_change(Draft *draft, const Level *level);
void draft_end_stroke(Draft *draft);
// A bonus needs a brick to hide in, and goes when the brick is erased.
void draft_paint_brick(Draft *draft, int cell, char letter);
void draft_paint_bonus(Draft *draft, int cell, char letter);
// After the current one.
void draft_add_level(Draft *draft, const Level *level);
// Unless it is the only one.
void draft_remove_level(Draft *draft);
void draft_go_to(Draft *draft, int level);

// Each shows the level that it changed.
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);
void draft_mark_saved(Draft *draft);
