// A game that lies under many others gives up its widgets, and comes back as it was left.
#include <sqlite3.h>

#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"

enum { ENOUGH_TO_BURY = 3, MANY_GAMES = 12, MOST_KILOBYTES_A_GAME = 100 };

static void start_with_a_game(void)
{
    probe_install();
    start_with_file("game.pgn", "1. 炮二平五 马8进7 (1... 炮8平5 2. 马二进三) 2. 马二进三 *");
    e2e_wait("h2, red cannon");
}

// Each copy opens at the first position, and is left after the first move.
static void cover_with_copies(int count)
{
    for (int copy = 0; copy < count; copy++) {
        e2e_click("Next Move");
        e2e_wait_gone("h2, red cannon");
        e2e_keys("ctrl+c");
        e2e_wait("The game was copied.");
        e2e_keys("ctrl+v");
        e2e_wait("h2, red cannon");
    }
}

static void go_back(int count)
{
    for (int page = 0; page < count; page++)
        e2e_keys("alt+Left");
}

static void place_and_edits_come_back(void)
{
    start_with_a_game();
    type_moves("C2.5 C8.5 P7+1 P7+1");
    e2e_wait("g5, black soldier");
    e2e_click("Previous Move");
    e2e_click("Flip the Board");
    e2e_click("Openings");
    cover_with_copies(ENOUGH_TO_BURY);
    go_back(ENOUGH_TO_BURY);

    e2e_wait("g5, black soldier");
    e2e_wait("e7, black cannon");
    e2e_wait("Show Games");
    g_assert_cmpint(e2e_bounds("e0, *").y, <, e2e_bounds("e9, *").y);
    type_moves("P1+1");
    e2e_wait("i4, red soldier");
    go_back(1);
    e2e_wait("[push button] Gomoku");
    g_assert_cmpint(library_count("xiangqi"), ==, 1);
}

static void change_database(const char *statement)
{
    g_autofree char *path = e2e_home_path(".local/share/teahouse/teahouse.db");
    sqlite3 *database = NULL;
    g_assert_cmpint(sqlite3_open(path, &database), ==, SQLITE_OK);
    sqlite3_busy_timeout(database, G_MAXINT);
    g_assert_cmpint(sqlite3_exec(database, statement, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(database);
}

static void unstored_edits_are_stored_later(void)
{
    start_with_a_game();
    change_database("CREATE TRIGGER refusal BEFORE INSERT ON game "
                    "BEGIN SELECT RAISE(ABORT, 'refused'); END");
    type_moves("C2.6");
    e2e_wait("*Games are not being saved*");
    cover_with_copies(ENOUGH_TO_BURY);
    change_database("DROP TRIGGER refusal");
    go_back(ENOUGH_TO_BURY + 1);
    e2e_wait("[push button] Gomoku");
    g_assert_cmpint(library_count("xiangqi"), ==, 1);
}

static void a_review_goes_on(void)
{
    probe_install();
    // Long enough for its review to outlast the copying.
    start_with_file("game.pgn", "1. C2.5 H8+7 2. H2+3 R9.8 3. R1.2 H2+3 4. P7+1 P7+1 *");
    e2e_click("Review");
    e2e_click("[push button] Review the Game");
    cover_with_copies(ENOUGH_TO_BURY);
    E2E_WAIT_UNTIL(library_count("xiangqi") == 1);
    cover_with_copies(1);
    go_back(ENOUGH_TO_BURY + 1);
    e2e_wait("Graph of winning chances");
}

static void buried_games_cost_little(void)
{
    start_with_a_game();
    cover_with_copies(ENOUGH_TO_BURY);
    int heap = probe_heap_kilobytes();
    cover_with_copies(MANY_GAMES);
    int each = (probe_heap_kilobytes() - heap) / MANY_GAMES;
    g_test_message("%d KB a game", each);
    g_assert_cmpint(each, <=, MOST_KILOBYTES_A_GAME);
    e2e_click("Play from Here");
    e2e_wait("Resign");
    e2e_keys("ctrl+v");
    e2e_wait("Last Position");
    cover_with_copies(ENOUGH_TO_BURY);
    e2e_quit();
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/bookmarks/place-and-edits-come-back", place_and_edits_come_back);
    e2e_add("/bookmarks/unstored-edits-are-stored-later", unstored_edits_are_stored_later);
    e2e_add("/bookmarks/a-review-goes-on", a_review_goes_on);
    e2e_add("/bookmarks/buried-games-cost-little", buried_games_cost_little);
    return e2e_run();
}
