// A screen that is closed leaves nothing behind that could crash or freeze the window.
#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"

static void close_but_hold(const char *landmark)
{
    e2e_bounds(landmark);
    probe_hold_sheets();
    e2e_keys("Escape");
    e2e_wait_gone(landmark);
}

static void go_back_to(const char *landmark)
{
    e2e_click("[push button] Back");
    e2e_bounds(landmark);
}

static void sheets_may_outlive_their_pages(void)
{
    static const char *const games[] = {"[push button] Gomoku", "[push button] Xiangqi"};
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        e2e_click(games[i]);
        e2e_bounds("Type a move");
        e2e_keys("ctrl+shift+n");
        close_but_hold("Start");
        choose_from_menu("Study This Game");
        e2e_click("Game Details");
        close_but_hold("[text] Event");
        choose_from_menu("Preferences");
        close_but_hold("Theme");
        go_back_to("Hint");
        go_back_to(games[i]);
    }
    // Whatever still listens to the settings hears of this.
    e2e_click("[push button] Gomoku");
    e2e_bounds("Type a move");
    choose_from_menu("Study This Game");
    e2e_click("Move Numbers");
    go_back_to("Hint");
}

static void open_lists_close_with_their_screens(void)
{
    probe_install();
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    e2e_click("[push button] New Game…");
    e2e_click("[label] Players");
    e2e_bounds("Two computers");
    probe_hold_sheets();
    probe_close_screen();
    e2e_wait_gone("Start");

    e2e_click("Main Menu");
    e2e_bounds("Study This Game");
    probe_close_screen();
    e2e_click("[push button] Xiangqi");
    e2e_bounds("Type a move");
}

// Closing a toast of libadwaita 1.2 too soon crashes it, and only About has any.
static void about_raises_no_toast(void)
{
    e2e_start(NULL);
    choose_from_menu("About Teahouse");
    e2e_click("[label] *" TEAHOUSE_VERSION);
    e2e_click("[label] Legal");
    e2e_wait("*MIT licence*");
    g_assert_false(e2e_exists("Copied to clipboard"));
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/closing/sheets-may-outlive-their-pages", sheets_may_outlive_their_pages);
    e2e_add("/closing/open-lists-close-with-their-screens", open_lists_close_with_their_screens);
    e2e_add("/closing/about-raises-no-toast", about_raises_no_toast);
    return e2e_run();
}
