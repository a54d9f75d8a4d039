#include "store/scratch.h"
#include "store/sql.h"

static void play(Match *match, const char *move)
{
    scratch_play(match, sample_move(match_game(match), move), 0);
}

static void test_resumes_whole(void)
{
    static const char *const setups[] = {"", "rule=renju opening=soosorv8", "size=9 black=a1"};
    g_autoptr(Store) store = scratch_open();
    for (uint64_t seed = 0; seed < 12; seed++) {
        Rng rng = rng_from_seed(seed);
        const Rules *rules = seed % 3 ? &gomoku_rules : &xiangqi_rules;
        Record *record = sample_random_record(rules, setups[seed % 3], 40, &rng);
        const MatchSettings settings = {
            {SAMPLE_PERSON, {PLAYER_COMPUTER, 7, "'/a b' nodes=5", "机器"}}, {9000, 50}};
        g_autoptr(Match) match =
            match_restore(record, record->root->child, &settings, (Millis[]){1234, 5678}, NULL);
        SavedSlot slot = {0};
        scratch_save(store, &slot, match, 0);

        g_autoptr(Store) later = scratch_open();
        g_autoptr(Match) resumed = saved_resume(later, rules, &slot, NULL);
        g_assert_true(record_equal(match_record(resumed), record));
        g_assert_cmpuint(match_node(resumed)->ply, ==, 1);
        g_assert_true(match_is_paused(resumed));
        g_assert_cmpint(match_clock(resumed, SEAT_B, 0), ==, 5678);
        const MatchSettings *read = match_settings(resumed);
        g_assert_cmpint(read->time.increment, ==, 50);
        g_assert_null(read->players[SEAT_A].engine);
        g_assert_cmpint(read->players[SEAT_B].kind, ==, PLAYER_COMPUTER);
        g_assert_cmpint(read->players[SEAT_B].level, ==, 7);
        g_assert_cmpstr(read->players[SEAT_B].engine, ==, "'/a b' nodes=5");
    }
}

static void test_clocks_alone(void)
{
    g_autoptr(Store) store = scratch_open();
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "");
    SavedSlot slot = {0};
    play(match, "h8");
    scratch_save(store, &slot, match, 0);
    g_assert_true(saved_write_clocks(store, &slot, match, 4000, NULL));
    g_autoptr(Match) resumed = saved_resume(store, &gomoku_rules, &slot, NULL);
    g_assert_cmpint(match_clock(resumed, SEAT_B, 0), ==, 596000);
    g_assert_null(saved_resume(store, &xiangqi_rules, &slot, NULL));
}

static void test_finished_game_moves_to_library(void)
{
    g_autoptr(Store) store = scratch_open();
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "a1 b1 a2 b2 a3 b3 a4 b4");
    SavedSlot slot = {0};
    scratch_save(store, &slot, match, 0);
    play(match, "a5");
    scratch_save(store, &slot, match, 0);
    g_assert_cmpuint(scratch_count_saved(store), ==, 0);
    g_autoptr(Record) kept = library_load(store, slot.library_id, NULL);
    g_assert_true(record_equal(kept, match_record(match)));

    match_undo(match, 0);
    scratch_save(store, &slot, match, 0);
    g_assert_cmpuint(scratch_count_saved(store), ==, 1);
    match_redo(match, 0);
    scratch_save(store, &slot, match, 0);
    record_set_tag(match_record(match), "Event", "Tea");
    scratch_save(store, &slot, match, 0);
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.played_here = true}), ==, 1);
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.event = "tea"}), ==, 1);
}

static void test_retire(void)
{
    g_autoptr(Store) store = scratch_open();
    static const char *const games[] = {"", "h8"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Match) match = scratch_match(&gomoku_rules, "", games[i]);
        SavedSlot slot = {0};
        scratch_save(store, &slot, match, 0);
        g_assert_true(saved_retire(store, &slot, NULL));
        g_assert_cmpuint(scratch_count_saved(store), ==, 0);
        g_assert_cmpuint(scratch_count(store, (LibraryQuery){0}), ==, i);
    }
}

static void test_two_windows(void)
{
    g_autoptr(Store) one = scratch_open();
    g_autoptr(Store) two = scratch_open();
    g_autoptr(Match) first = scratch_match(&gomoku_rules, "", "h8");
    SavedSlot first_slot = {0};
    SavedSlot second_slot;
    scratch_save(one, &first_slot, first, 0);
    g_autoptr(Match) second = saved_resume(two, &gomoku_rules, &second_slot, NULL);
    SavedSlot stale_slot = second_slot;

    play(first, "a1");
    scratch_save(one, &first_slot, first, 0);
    play(second, "b2");
    scratch_save(two, &second_slot, second, 0);
    g_assert_true(saved_retire(two, &stale_slot, NULL));
    play(first, "a2");
    scratch_save(one, &first_slot, first, 0);

    g_autoptr(GPtrArray) games = saved_list(two, NULL);
    g_assert_cmpuint(games->len, ==, 2);
    const SavedGame *latest = games->pdata[0];
    const SavedGame *earlier = games->pdata[1];
    g_assert_true(record_equal(match_record(latest->match), match_record(first)));
    g_assert_true(record_equal(match_record(earlier->match), match_record(second)));
}

static void test_unreadable_game_is_told_and_kept(void)
{
    static const char *const trees[] = {"h8 h8 ", "#99:x ", "<1 ", "h8", "#1:\xFF "};
    g_autoptr(Store) store = scratch_open();
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "h8");
    SavedSlot slot = {0};
    scratch_save(store, &slot, match, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(trees); i++) {
        g_assert_true(sql_run(store, NULL, "UPDATE saved SET tree = ?", "s", trees[i]));
        g_assert_cmpint(sql_changes(store), ==, 1);
        g_assert_cmpuint(scratch_count_saved(store), ==, 0);
        g_assert_nonnull(store_notice(store));
    }
}

static void test_inner_transaction_rolls_back_alone(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Record) kept = sample_record(&gomoku_rules, "", "h8");
    g_autoptr(Record) dropped = sample_record(&gomoku_rules, "", "a1");
    g_assert_true(sql_begin(store, NULL));
    scratch_add(store, kept);
    g_assert_true(sql_begin(store, NULL));
    scratch_add(store, dropped);
    g_assert_false(sql_end(store, false, NULL));
    g_assert_true(sql_end(store, true, NULL));
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){0}), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/saved/resumes-whole", test_resumes_whole);
    g_test_add_func("/saved/clocks-alone", test_clocks_alone);
    g_test_add_func("/saved/finished-game-moves-to-library", test_finished_game_moves_to_library);
    g_test_add_func("/saved/retire", test_retire);
    g_test_add_func("/saved/two-windows", test_two_windows);
    g_test_add_func("/saved/unreadable-game-is-told-and-kept",
                    test_unreadable_game_is_told_and_kept);
    g_test_add_func("/saved/inner-transaction", test_inner_transaction_rolls_back_alone);
    return g_test_run();
}
