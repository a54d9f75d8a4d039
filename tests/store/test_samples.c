// Databases that earlier releases wrote. Never change or replace a sample: add one.
#include "snake/snake.h"
#include "store/arcade/runs.h"
#include "store/practice/practice.h"
#include "store/scratch.h"

static Store *open_sample(const char *name)
{
    g_autofree char *sample = g_test_build_filename(G_TEST_DIST, "store", "samples", name, NULL);
    g_autofree char *path = scratch_path("games.db");
    g_autofree char *data = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(sample, &data, &size, NULL));
    g_assert_true(g_file_set_contents(path, data, (gssize)size, NULL));
    return scratch_open();
}

static void check_games_in_progress(Store *store)
{
    SavedSlot slot;
    g_autoptr(Match) gomoku = saved_resume(store, &gomoku_rules, &slot, NULL);
    g_autoptr(Game) position =
        sample_game(&gomoku_rules, "rule=renju opening=swap2", "h8 h9 j10 black g7");
    g_assert_cmpuint(game_position_key(match_game(gomoku)), ==, game_position_key(position));
    g_assert_cmpint(gomoku_board(match_game(gomoku))->rule, ==, GOMOKU_RENJU);
    g_assert_cmpint(game_side_of_seat(match_game(gomoku), SEAT_A), ==, SIDE_SECOND);
    g_assert_true(match_can_redo(gomoku));

    g_autoptr(Match) xiangqi = saved_resume(store, &xiangqi_rules, &slot, NULL);
    g_assert_cmpuint(match_game(xiangqi)->ply, ==, 2);
    g_assert_cmpint(match_clock(xiangqi, SEAT_A, 0), ==, 291000);
    g_assert_cmpint(match_settings(xiangqi)->time.increment, ==, 3000);
    g_assert_cmpint(match_settings(xiangqi)->players[SEAT_B].level, ==, 1);
}

static void check_library(Store *store)
{
    g_autoptr(Game) position = sample_game(&xiangqi_rules, "", "h2e2 h9g7");
    LibraryQuery query = {.position = position, .player = "红方", .from = "1999-05"};
    g_assert_cmpuint(scratch_count(store, query), ==, 1);
    g_autoptr(Record) record = library_load(store, 1, NULL);
    g_assert_cmpint(record->result, ==, RESULT_FIRST_WINS);
    g_assert_cmpuint(record->move_count, ==, 3);
    g_assert_cmpstr(record_line_end(record->root)->comment, ==, "屏风马");
    g_assert_cmpint(scratch_add(store, record), ==, 1);

    g_autoptr(Game) stones = sample_game(&gomoku_rules, "", "h8 i9");
    query = (LibraryQuery){.position = stones, .played_here = true};
    g_assert_cmpuint(scratch_count(store, query), ==, 1);
}

static void check_arcade_and_practice(Store *store)
{
    g_autoptr(Run) run = runs_resume(store, &snake_sim, &(RunSlot){0}, NULL);
    g_assert_cmpint(run->replay->ticks, ==, 5);
    g_autoptr(GPtrArray) finished = runs_latest(store, &snake_sim, 10, NULL);
    g_assert_cmpuint(finished->len, ==, 1);

    Standing standing;
    g_assert_true(practice_standing(store, &gomoku_rules, 0, &standing, NULL));
    g_assert_cmpint(standing.rating, ==, 1234);
    int streak;
    g_assert_true(practice_run(store, &gomoku_rules, &streak, NULL));
    g_assert_cmpint(streak, ==, -1);
}

static void test_version_1(void)
{
    g_autoptr(Store) store = open_sample("version-1.db");
    check_games_in_progress(store);
    check_library(store);
    check_arcade_and_practice(store);
    g_assert_null(store_notice(store));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/samples/version-1", test_version_1);
    return g_test_run();
}
