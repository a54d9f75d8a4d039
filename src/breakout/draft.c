#include "breakout/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

typedef enum { STEP_CHANGE, STEP_INSERT, STEP_REMOVE } StepKind;

// Applying a step turns it into its own opposite.
struct DraftStep {
    StepKind kind;
    int index;
    Level level;
};

Draft draft_open(LevelSet set)
{
    Level blank;
    level_clear(&blank);
    if (set.count == 0)
        level_set_insert(&set, 0, &blank);
    return (Draft){.set = set};
}

void draft_close(Draft *draft)
{
    level_set_clear(&draft->set);
    free(draft->steps);
    *draft = (Draft){0};
}

const Level *draft_level(const Draft *draft)
{
    return &draft->set.levels[draft->current];
}

static void apply(Draft *draft, DraftStep *step)
{
    if (step->kind == STEP_INSERT) {
        level_set_insert(&draft->set, step->index, &step->level);
        step->kind = STEP_REMOVE;
    } else {
        Level before = draft->set.levels[step->index];
        draft->set.levels[step->index] = step->level;
        step->level = before;
        if (step->kind == STEP_REMOVE) {
            level_set_remove(&draft->set, step->index);
            step->kind = STEP_INSERT;
        }
    }
    draft_go_to(draft, step->index);
}

static void add_step(Draft *draft, StepKind kind, int index, Level level)
{
    if (draft->saved > draft->done)
        draft->saved = -1;
    draft->step_count = draft->done + 1;
    draft->steps = mem_resize(draft->steps, draft->step_count, sizeof *draft->steps);
    draft->steps[draft->done] = (DraftStep){kind, index, level};
    draft_redo(draft);
}

void draft_change(Draft *draft, const Level *level)
{
    if (memcmp(level, draft_level(draft), sizeof *level) == 0)
        return;
    if (draft->continues)
        draft->set.levels[draft->current] = *level;
    else
        add_step(draft, STEP_CHANGE, draft->current, *level);
    draft->continues = true;
}

void draft_end_stroke(Draft *draft)
{
    draft->continues = false;
}

void draft_paint_brick(Draft *draft, int cell, char letter)
{
    Level level = *draft_level(draft);
    level.bricks[cell] = letter;
    if (letter == LEVEL_EMPTY || letter == 'E')
        level.bonuses[cell] = LEVEL_EMPTY;
    draft_change(draft, &level);
}

void draft_paint_bonus(Draft *draft, int cell, char letter)
{
    Level level = *draft_level(draft);
    if (letter == LEVEL_EMPTY || (level.bricks[cell] != LEVEL_EMPTY && level.bricks[cell] != 'E'))
        level.bonuses[cell] = letter;
    draft_change(draft, &level);
}

void draft_add_level(Draft *draft, const Level *level)
{
    add_step(draft, STEP_INSERT, draft->current + 1, *level);
}

void draft_remove_level(Draft *draft)
{
    if (draft->set.count > 1)
        add_step(draft, STEP_REMOVE, draft->current, *draft_level(draft));
}

void draft_go_to(Draft *draft, int level)
{
    draft->current = level < 0 ? 0 : (level < draft->set.count ? level : draft->set.count - 1);
    draft_end_stroke(draft);
}

void draft_undo(Draft *draft)
{
    if (draft->done > 0)
        apply(draft, &draft->steps[--draft->done]);
}

void draft_redo(Draft *draft)
{
    if (draft->done < draft->step_count)
        apply(draft, &draft->steps[draft->done++]);
}

void draft_mark_saved(Draft *draft)
{
    draft->saved = draft->done;
    draft_end_stroke(draft);
}
