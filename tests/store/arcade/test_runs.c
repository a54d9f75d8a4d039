#include "breakout/autopilot.h"
#include "breakout/campaign.h"
#include "snake/autopilot.h"
#include "snake/snake.h"
#include "store/arcade/runs.h"
#include "store/sql.h"

#define TABLE "width=20\nheight=20\n"

static Store *open_store(void)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "test.db", NULL);
    Store *store = store_open(path, NULL);
    g_assert_nonnull(store);
    return store;
}

static void steer(Run *run, int steps)
{
    Autopilot pilot = {0};
    for (int i = 0; i < steps; i++)
        run_tick(run, snake_input(0, autopilot_steer(&pilot, &((SnakeGame *)run->state)->field)),
                 NULL);
}

static void expect_resumes_as(Store *store, Run *run)
{
    RunSlot slot;
    g_autoptr(Run) resumed = runs_resume(store, run->replay->sim, &slot, NULL);
    g_assert_nonnull(resumed);
    g_assert_cmpint(slot.ticks, ==, run->replay->ticks);
    g_assert_cmphex(run_replay(resumed)->hash, ==, run_replay(run)->hash);
}

static void resumes_after_every_write(void)
{
    g_autoptr(Store) store = open_store();
    g_autoptr(Store) other = open_store();
    g_autoptr(Run) run = run_new(&snake_sim, TABLE, G_MAXUINT64, NULL);
    RunSlot slot = {0};
    const int steps[] = {1, 0, 998, 1, 1, 1100};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        steer(run, steps[i]);
        g_assert_true(runs_write(store, &slot, run, false, NULL));
        expect_resumes_as(other, run);
    }
    g_autoptr(GPtrArray) open = runs_in_progress(other, NULL);
    g_assert_cmpint(open->len, ==, 1);
}

static void a_failed_write_is_made_up(void)
{
    g_autoptr(Store) store = open_store();
    g_autoptr(Run) run = run_new(&snake_sim, TABLE, 1, NULL);
    RunSlot slot = {0};
    for (int i = 0; i < 4; i++) {
        steer(run, 30);
        sql_run(store, NULL, i % 2 ? "PRAGMA query_only = OFF" : "PRAGMA query_only = ON", "");
        g_assert_cmpint(runs_write(store, &slot, run, false, NULL), ==, i % 2);
    }
    expect_resumes_as(store, run);
}

static void two_windows_keep_both_games(void)
{
    g_autoptr(Store) store = open_store();
    g_autoptr(Run) first = run_new(&snake_sim, TABLE, 1, NULL);
    RunSlot slots[2] = {0};
    steer(first, 10);
    runs_write(store, &slots[0], first, false, NULL);
    g_autoptr(Run) second = runs_resume(store, &snake_sim, &slots[1], NULL);
    steer(first, 5);
    steer(second, 9);
    runs_write(store, &slots[0], first, false, NULL);
    runs_write(store, &slots[1], second, false, NULL);
    expect_resumes_as(store, second);
    runs_write(store, &slots[1], second, true, NULL);
    expect_resumes_as(store, first);
}

static void finished_runs_are_ranked_by_table(void)
{
    g_autoptr(Store) store = open_store();
    const int steps[] = {100, 300, 200, 400};
    int scores[G_N_ELEMENTS(steps)];
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(Run) run = run_new(&snake_sim, i < 3 ? TABLE : "width=18\n", 1, NULL);
        RunSlot slot = {0};
        steer(run, steps[i]);
        for (int straight = 0; straight < 40; straight++)
            run_tick(run, 0, NULL);
        scores[i] = run_status(run).score;
        g_assert_true(runs_write(store, &slot, run, false, NULL));
        g_assert_true(runs_write(store, &slot, run, true, NULL));
        g_autoptr(GPtrArray) best = runs_best(store, &snake_sim, TABLE, 9, NULL);
        g_assert_cmpint(best->len, ==, MIN(i + 1, 3)); // The first game ever counts too.
        g_assert_cmpint(((RunSummary *)best->pdata[0])->score, ==, scores[MIN(i, 1)]);
        g_autoptr(Replay) replay = runs_load(store, &snake_sim, slot.id, NULL);
        g_assert_cmphex(replay->hash, ==, run->replay->hash);
    }
    g_autoptr(GPtrArray) tables = runs_tables(store, &snake_sim, NULL);
    g_autoptr(GPtrArray) latest = runs_latest(store, &snake_sim, 9, NULL);
    g_assert_cmpint(tables->len, ==, 2);
    g_assert_cmpint(latest->len, ==, 4);
    g_assert_null(runs_resume(store, &snake_sim, &(RunSlot){0}, NULL));
}

static void campaign_progress_is_kept_by_difficulty(void)
{
    g_autoptr(Store) store = open_store();
    LevelSet set = campaign_levels();
    g_autofree char *settings = breakout_setup_format(
        &(BreakoutSetup){.mode = BREAKOUT_CAMPAIGN, .first_level = 2, .set_size = set.count},
        set.levels);
    level_set_clear(&set);
    g_autoptr(Run) run = run_new(&breakout_sim, settings, 1, NULL);
    for (PaddlePilot pilot = {0}; run_status(run).stage == 2;)
        run_tick(run, paddle_pilot_steer(&pilot, run->state), NULL);
    runs_write(store, &(RunSlot){0}, run, false, NULL);
    expect_resumes_as(store, run);
    g_assert_cmpint(
        runs_furthest_stage(store, &breakout_sim, "mode=campaign\ndifficulty=beginner\n"), ==, 3);
    g_assert_cmpint(
        runs_furthest_stage(store, &breakout_sim, "mode=campaign\ndifficulty=advanced\n"), ==, 0);
}

static void a_damaged_run_is_named_and_set_aside(void)
{
    g_autoptr(Store) store = open_store();
    g_autoptr(Run) earlier = run_new(&snake_sim, TABLE, 7, NULL);
    steer(earlier, 5);
    runs_write(store, &(RunSlot){0}, earlier, false, NULL);
    g_autoptr(Run) run = run_new(&snake_sim, TABLE, 1, NULL);
    steer(run, 100);
    runs_write(store, &(RunSlot){0}, run, false, NULL);
    sql_run(store, NULL, "UPDATE arcade_pieces SET text = replace(text, 'seed 1', 'seed 2')", "");
    g_autoptr(GError) error = NULL;
    g_assert_null(runs_resume(store, &snake_sim, &(RunSlot){0}, &error));
    g_assert_error(error, STORE_ERROR, STORE_ERROR_DAMAGED);

    g_assert_true(runs_set_aside(store, &snake_sim, NULL));
    expect_resumes_as(store, earlier);
    g_autoptr(GPtrArray) finished = runs_latest(store, &snake_sim, 9, NULL);
    g_assert_cmpint(finished->len, ==, 1);
    g_assert_cmpint(((RunSummary *)finished->pdata[0])->score, ==, run_status(run).score);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/runs/resumes-after-every-write", resumes_after_every_write);
    g_test_add_func("/runs/a-failed-write-is-made-up", a_failed_write_is_made_up);
    g_test_add_func("/runs/two-windows-keep-both-games", two_windows_keep_both_games);
    g_test_add_func("/runs/finished-runs-are-ranked-by-table", finished_runs_are_ranked_by_table);
    g_test_add_func("/runs/campaign-progress-is-kept-by-difficulty",
                    campaign_progress_is_kept_by_difficulty);
    g_test_add_func("/runs/a-damaged-run-is-named-and-set-aside",
                    a_damaged_run_is_named_and_set_aside);
    return g_test_run();
}
