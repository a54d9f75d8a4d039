#include "breakout/draft.h"
#include "breakout/fixture.h"

static char *text_of(const Draft *draft)
{
    Buffer text = {0};
    level_set_write(draft->set.levels, draft->set.count, &text);
    return buffer_take(&text);
}

static void edit_at_random(Draft *draft, Rng *rng)
{
    uint32_t roll = rng_below(rng, 10);
    draft_go_to(draft, (int)rng_below(rng, 5));
    if (roll == 0)
        draft_add_level(draft, draft_level(draft));
    else if (roll == 1)
        draft_remove_level(draft);
    for (uint32_t i = 1; i < roll; i++) {
        int cell = (int)rng_below(rng, 20);
        draft_paint_brick(draft, cell, ("." BRICK_LETTERS)[rng_below(rng, sizeof BRICK_LETTERS)]);
        draft_paint_bonus(draft, cell, BONUS_LETTERS[rng_below(rng, BONUS_KINDS)]);
    }
}

static void undo_and_redo_retrace_every_stroke(void)
{
    Draft draft = draft_open((LevelSet){0});
    g_autoptr(GPtrArray) history = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(history, text_of(&draft));
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 600; i++) {
        int before = draft.done;
        uint32_t roll = rng_below(&rng, 4);
        if (roll < 2) {
            (roll ? draft_undo : draft_redo)(&draft);
        } else {
            edit_at_random(&draft, &rng);
            g_assert_cmpint(draft.done - before, <=, 1);
        }
        if (roll >= 2 && draft.done > before) {
            g_ptr_array_set_size(history, draft.done);
            g_ptr_array_add(history, text_of(&draft));
        }
        g_autofree char *text = text_of(&draft);
        g_assert_cmpstr(text, ==, history->pdata[draft.done]);
        g_auto(LevelSet) read = level_set_parse(text, strlen(text));
        g_assert_cmpmem(read.levels, read.count * sizeof(Level), draft.set.levels,
                        draft.set.count * sizeof(Level));
    }
    draft_close(&draft);
}

static void knows_when_it_is_saved(void)
{
    Draft draft = draft_open((LevelSet){0});
    draft_paint_bonus(&draft, 0, 'l'); // There is no brick to hide it in.
    g_assert_cmpint(draft.done, ==, 0);
    draft_paint_brick(&draft, 0, 'd');
    draft_mark_saved(&draft);
    draft_paint_brick(&draft, 1, 'd');
    g_assert_cmpint(draft.saved, !=, draft.done);
    draft_undo(&draft);
    g_assert_cmpint(draft.saved, ==, draft.done);
    draft_undo(&draft);
    draft_paint_brick(&draft, 2, 'd');
    g_assert_cmpint(draft.saved, !=, draft.done);
    draft_close(&draft);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draft/undo-and-redo-retrace-every-stroke",
                    undo_and_redo_retrace_every_stroke);
    g_test_add_func("/draft/knows-when-it-is-saved", knows_when_it_is_saved);
    return g_test_run();
}
