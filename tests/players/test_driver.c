#include <unistd.h>

#include "players/match_driver.h"
#include "players/mock_engine.h"
#include "tabletop/endings.h"
#include "tabletop/samples.h"

typedef struct {
    MatchDriver *driver;
    const Match *match;
    MatchEffects effects;
    int faults;
    bool gave_up;
    bool free_on_fault;
} Table;

static void on_changed(MatchEffects effects, void *data)
{
    ((Table *)data)->effects |= effects;
}

static void on_engine_failed(const GError *error, bool gave_up, void *data)
{
    Table *table = data;
    g_assert_nonnull(strstr(error->message, "Mocky"));
    table->faults++;
    table->gave_up = gave_up;
    if (table->free_on_fault)
        g_clear_pointer(&table->driver, match_driver_free);
}

// A person has played h8, and `opponent` is to answer.
static void sit_down(Table *table, Player opponent, TimeControl time)
{
    static const MatchCallbacks callbacks = {on_changed, on_engine_failed};
    Match *match = match_new(sample_record(&gomoku_rules, "", "h8"),
                             &(MatchSettings){{{.kind = PLAYER_PERSON}, opponent}, time}, NULL);
    *table = (Table){.driver = match_driver_new(match, &callbacks, table), .match = match};
    match_driver_resume(table->driver);
    table->effects = 0;
}

static void sit_down_with_mock(Table *table, const char *fault, bool once)
{
    g_autoptr(EngineSpec) spec = mock_engine_spec("gomocup", fault, once);
    g_autofree char *text = engine_spec_to_text(spec);
    sit_down(table, (Player){.kind = PLAYER_COMPUTER, .engine = text}, (TimeControl){0});
}

static void wait_for(Table *table, MatchEffect effect)
{
    while (!(table->effects & effect))
        g_main_context_iteration(NULL, TRUE);
    table->effects = 0;
}

static void test_game_goes_on_after_a_fault(void)
{
    Table table;
    sit_down_with_mock(&table, "die", true);
    wait_for(&table, MATCH_MOVED);
    g_assert_cmpint(table.faults, ==, 1);
    g_assert_false(table.gave_up);
    g_assert_cmpstr(record_player(match_record(table.match), SIDE_SECOND), ==, "Mocky");
    g_assert_nonnull(record_tag(match_record(table.match), "Date"));
    match_driver_free(table.driver);
}

static void test_hopeless_engine_pauses_the_game(void)
{
    Table table;
    sit_down_with_mock(&table, "illegal", false);
    wait_for(&table, MATCH_CLOCKS);
    g_assert_true(table.gave_up && match_is_paused(table.match) && !match_is_over(table.match));
    g_assert_cmpint(table.faults, ==, 3);
    match_driver_set_player(table.driver, SEAT_B, &SAMPLE_COMPUTER);
    match_driver_resume(table.driver);
    wait_for(&table, MATCH_MOVED);
    g_assert_cmpuint(match_game(table.match)->ply, ==, 2);
    match_driver_free(table.driver);
}

static void test_callback_may_free_the_driver(void)
{
    Table table;
    sit_down_with_mock(&table, "illegal", false);
    table.free_on_fault = true;
    while (table.driver)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(table.effects, ==, 0);
}

static void test_undo_while_thinking(void)
{
    Table table;
    sit_down(&table, SAMPLE_COMPUTER, (TimeControl){600000, 0});
    match_driver_set_pace(table.driver, 600000);
    wait_for(&table, MATCH_CLOCKS);
    match_driver_undo(table.driver);
    g_assert_null(match_driver_play(table.driver, sample_move(match_game(table.match), "a1")));
    g_assert_true(table.effects & MATCH_MOVED);
    table.effects = 0;
    match_driver_move_now(table.driver);
    wait_for(&table, MATCH_MOVED);
    g_assert_cmpuint(match_game(table.match)->ply, ==, 2);
    g_assert_cmpuint(match_record(table.match)->move_count, ==, 3);
    match_driver_free(table.driver);
}

static void test_flag_falls_by_itself(void)
{
    Table table;
    sit_down(&table, SAMPLE_PERSON, (TimeControl){20, 0});
    wait_for(&table, MATCH_ENDED);
    g_assert_true(match_outcome(table.match).reason == &ending_time);
    match_driver_free(table.driver);
}

static void test_no_timer_while_a_person_thinks(void)
{
    Table table;
    sit_down(&table, SAMPLE_COMPUTER, (TimeControl){0});
    wait_for(&table, MATCH_MOVED);
    match_driver_ask_hint(table.driver);
    match_driver_move_now(table.driver);
    wait_for(&table, MATCH_HINT);
    g_assert_null(game_check(match_game(table.match), match_hint(table.match)));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    int priority;
    int timeout;
    g_main_context_acquire(NULL);
    g_main_context_prepare(g_main_context_default(), &priority);
    g_main_context_query(g_main_context_default(), priority, &timeout, NULL, 0);
    g_main_context_release(NULL);
    g_assert_cmpint(timeout, ==, -1);
    match_driver_free(table.driver);
}

int main(int argc, char **argv)
{
    mock_engine_main(argv);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_assert_cmpint(chdir(g_test_get_dir(G_TEST_BUILT)), ==, 0); // Where the built-in engines are.
    g_test_add_func("/driver/game-goes-on-after-a-fault", test_game_goes_on_after_a_fault);
    g_test_add_func("/driver/hopeless-engine-pauses-the-game",
                    test_hopeless_engine_pauses_the_game);
    g_test_add_func("/driver/callback-may-free-the-driver", test_callback_may_free_the_driver);
    g_test_add_func("/driver/undo-while-thinking", test_undo_while_thinking);
    g_test_add_func("/driver/flag-falls-by-itself", test_flag_falls_by_itself);
    g_test_add_func("/driver/no-timer-while-a-person-thinks", test_no_timer_while_a_person_thinks);
    return g_test_run();
}
