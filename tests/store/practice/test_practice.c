#include "gomoku/gomoku.h"
#include "store/library.h"
#include "store/practice/practice.h"
#include "xiangqi/xiangqi.h"

static void test_a_review_goes_with_its_game(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    Record *record = record_new(&gomoku_rules, "");
    gint64 id = library_add(store, record, LIBRARY_PLAYED, NULL);
    g_assert_true(practice_save_review(store, id, "old", NULL));
    g_assert_true(practice_save_review(store, id, "it's; new", NULL));
    record_set_comment(record->root, "An edit");
    g_assert_true(library_update(store, id, record, NULL));
    record_free(record);
    g_autofree char *text = practice_load_review(store, id, NULL);
    g_assert_cmpstr(text, ==, "it's; new");
    g_assert_true(library_delete(store, id, NULL));
    g_assert_null(practice_load_review(store, id, NULL));
}

static int run_after(Store *store, gint64 id, int level, int outcome)
{
    int run = 0;
    PlayedGame game = {id, &gomoku_rules, {false, true}, level, outcome};
    g_assert_true(practice_note_game(store, &game, NULL));
    g_assert_true(practice_run(store, &gomoku_rules, &run, NULL));
    return run;
}

static void test_runs(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_assert_cmpint(run_after(store, 1, 3, 1), ==, 1);
    g_assert_cmpint(run_after(store, 2, 3, 1), ==, 2);
    g_assert_cmpint(run_after(store, 2, 3, 1), ==, 2); // Undone and finished again.
    g_assert_cmpint(run_after(store, 3, 0, 0), ==, 2); // Between two people.
    g_assert_cmpint(run_after(store, 4, 4, 1), ==, 1);
    g_assert_cmpint(run_after(store, 5, 4, -1), ==, -1);
    g_assert_cmpint(run_after(store, 6, 4, -1), ==, -2);
    g_assert_cmpint(run_after(store, 7, 4, 0), ==, 0);

    bool sides[2];
    g_assert_true(practice_player_sides(store, 1, sides, NULL));
    g_assert_true(!sides[SIDE_FIRST] && sides[SIDE_SECOND]);
    g_assert_true(practice_player_sides(store, 99, sides, NULL));
    g_assert_true(!sides[SIDE_FIRST] && !sides[SIDE_SECOND]);
}

// -1 when none is due.
static int showings_due(Store *store, const Rules *rules, gint64 now)
{
    gint64 key = 0;
    int showings = -1;
    g_free(practice_due_mistake(store, rules, now, &key, &showings, NULL));
    return showings;
}

static void test_mistakes(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    NewMistake mistake = {&gomoku_rules, G_MININT64, 1, "text"};
    g_assert_true(practice_add_mistake(store, &mistake, 100, NULL));
    g_assert_cmpint(showings_due(store, &gomoku_rules, 100), ==, 0);
    g_assert_cmpint(showings_due(store, &xiangqi_rules, 100), ==, -1);
    g_assert_true(practice_postpone_mistake(store, &gomoku_rules, mistake.key, 200, NULL));
    g_assert_true(practice_add_mistake(store, &mistake, 150, NULL));
    g_assert_cmpint(showings_due(store, &gomoku_rules, 199), ==, -1);
    g_assert_cmpint(showings_due(store, &gomoku_rules, 200), ==, 1);

    g_assert_true(practice_postpone_mistake(store, &gomoku_rules, mistake.key, 0, NULL));
    g_assert_cmpint(showings_due(store, &gomoku_rules, G_MAXINT64), ==, -1);
    Standing standing;
    g_assert_true(practice_standing(store, &gomoku_rules, 300, &standing, NULL));
    g_assert_cmpmem(&standing, sizeof standing, &(Standing){.mistakes_learnt = 1}, sizeof standing);

    mistake.library_id = 2;
    g_assert_true(practice_add_mistake(store, &mistake, 400, NULL));
    g_assert_cmpint(showings_due(store, &gomoku_rules, 400), ==, 0);
}

static void test_attempts(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_assert_true(practice_note_attempt(store, &gomoku_rules, 7, true, 1060, 100, NULL));
    g_assert_true(practice_note_attempt(store, &gomoku_rules, 8, false, 1010, 200, NULL));
    g_assert_true(practice_note_attempt(store, &xiangqi_rules, 9, true, 1500, 300, NULL));
    Standing standing;
    Standing wanted = {.rating = 1010, .attempts = 2, .solved = 1};
    g_assert_true(practice_standing(store, &gomoku_rules, 300, &standing, NULL));
    g_assert_cmpmem(&standing, sizeof standing, &wanted, sizeof wanted);
    g_autoptr(GHashTable) tried = practice_tried(store, &gomoku_rules, 150, NULL);
    g_assert_cmpuint(g_hash_table_size(tried), ==, 1);
    g_assert_true(g_hash_table_contains(tried, &(gint64){8}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/practice/review", test_a_review_goes_with_its_game);
    g_test_add_func("/practice/runs", test_runs);
    g_test_add_func("/practice/mistakes", test_mistakes);
    g_test_add_func("/practice/attempts", test_attempts);
    return g_test_run();
}
