// A list may become empty, or be scrolled away, at any moment.
#include "e2e/table/table-steps.h"

enum { MORE_ROWS_THAN_FIT = 24, DRAG_STEPS = 80 };

// Dragging moves the list in nearly every frame. The key is pressed halfway.
static void drag_scroll_bar_and_press(const char *key)
{
    E2eRect bar = e2e_bounds("[scroll bar] *");
    int x = bar.x + bar.width / 2, middle = bar.y + bar.height / 2;
    e2e_pointer_to(x, middle);
    e2e_button(true);
    for (int step = 0; step < DRAG_STEPS; step++) {
        if (step == DRAG_STEPS / 2)
            e2e_keys(key);
        e2e_pointer_to(x, middle + step - DRAG_STEPS / 2);
    }
    e2e_button(false);
}

static void library_empties_while_scrolled(void)
{
    g_autoptr(GString) games = g_string_new(NULL);
    for (int i = 0; i < MORE_ROWS_THAN_FIT; i++)
        g_string_append_printf(games, "[Red \"Player %d\"]\n\n1. 炮二平五 1-0\n\n", i);
    start_with_file("games.pgn", games->str);
    e2e_click("Add All to the Library");
    E2E_WAIT_UNTIL(library_count("Player") == MORE_ROWS_THAN_FIT);
    choose_from_menu("Library");
    e2e_click("[text] Player");
    drag_scroll_bar_and_press("z");
    e2e_wait("No game matches");
    e2e_keys("BackSpace");
    e2e_wait("[label] Player 23");
}

static void empty_library_says_how_to_fill_it(void)
{
    e2e_start(NULL);
    e2e_click("[push button] Library");
    e2e_wait("No games here");
    e2e_click("[text] Event");
    e2e_type("cup");
    e2e_wait("No game matches");
    e2e_keys("ctrl+a BackSpace");
    e2e_wait("No games here");
}

static void start_at_the_end_of_a_long_game(void)
{
    // Stones alternate along every other row, so there is no five.
    g_autoptr(GString) game = g_string_new("(;GM[4]SZ[15]");
    for (int i = 0; i < 2 * MORE_ROWS_THAN_FIT; i++)
        g_string_append_printf(game, ";%c[%c%c]", "BW"[i % 2], 'a' + i % 14, 'a' + i / 14 * 2);
    g_string_append(game, ")");
    start_with_file("long.sgf", game->str);
    e2e_click("Last Position");
}

static void wait_for_the_last_row(void)
{
    g_autofree char *number = g_strdup_printf("[label] %d", MORE_ROWS_THAN_FIT);
    e2e_wait(number);
}

static void new_move_lists_show_the_current_move(void)
{
    start_at_the_end_of_a_long_game();
    wait_for_the_last_row();
    e2e_click("Play from Here");
    e2e_wait("Resign");
    wait_for_the_last_row();
    e2e_quit();

    e2e_start("gomoku", NULL);
    wait_for_the_last_row();

    // And then leave the scrolling to the player.
    E2eRect list = e2e_bounds("Moves");
    for (int turn = 0; turn < MORE_ROWS_THAN_FIT; turn++)
        e2e_scroll(list.x + list.width / 2, list.y + list.height / 2, false);
    e2e_bounds("[label] a15");
}

static void move_list_empties_while_scrolled(void)
{
    start_at_the_end_of_a_long_game();
    e2e_click("Play from Here");
    e2e_wait("Resign");
    drag_scroll_bar_and_press("ctrl+n");
    e2e_wait_gone("[label] 12");
    type_moves("h8");
    e2e_wait("h8, black*");
}

static void drop_down_stays_on_screen(void)
{
    write_settings("[gomoku]\nclocks=true\n");
    e2e_start("gomoku", NULL);
    e2e_resize(900, 480);
    e2e_click("[push button] New Game…");
    e2e_click("[label] Level");
    e2e_bounds("[label] 8 · *");
    int row = e2e_bounds("[label] Level").y;
    e2e_keys("End Return");
    e2e_wait_gone("[label] 8 · *");
    g_assert_cmpint(e2e_bounds("[label] Level").y, ==, row);

    e2e_click("[label] Players");
    e2e_bounds("[label] Two computers");
    e2e_keys("Escape");
    e2e_wait_gone("[label] Two computers");
    scroll_away_and_open("[label] Players", "space", "[label] Two computers");
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/lists/library-empties-while-scrolled", library_empties_while_scrolled);
    e2e_add("/lists/empty-library-says-how-to-fill-it", empty_library_says_how_to_fill_it);
    e2e_add("/lists/new-move-lists-show-the-current-move", new_move_lists_show_the_current_move);
    e2e_add("/lists/move-list-empties-while-scrolled", move_list_empties_while_scrolled);
    e2e_add("/lists/drop-down-stays-on-screen", drop_down_stays_on_screen);
    return e2e_run();
}
