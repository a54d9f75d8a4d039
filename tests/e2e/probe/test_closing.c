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

static void desktop_settings_may_change_afterwards(void)
{
    probe_install();
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    e2e_bounds("Type a move");
    choose_from_menu("Study This Game");
    e2e_bounds("Game Details");
    choose_from_menu("Library");
    choose_from_menu("Preferences");
    e2e_bounds("Theme");
    probe_go_home();
    e2e_bounds("[push button] Xiangqi");
    probe_announce_desktop_settings();
    e2e_click("[push button] Xiangqi");
    e2e_bounds("Type a move");
}

static void sheets_may_outlive_the_window(void)
{
    probe_install();
    e2e_write_file("letter.txt", "Dear tea merchant\n");
    e2e_start(NULL);
    choose_from_menu("About Teahouse");
    close_but_hold("*MIT licence*");
    e2e_keys("ctrl+o");
    answer_file_dialog("Open", "letter.txt");
    close_but_hold("[push button] OK");
    e2e_quit();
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

static void press_while_dragging(const char *key, const char *landmark, int x, int y)
{
    enum { STEP = 10 };
    int left = e2e_bounds(landmark).x;
    e2e_pointer_to(x, y);
    e2e_button(true);
    for (gint64 since = g_get_monotonic_time(); e2e_bounds(landmark).x == left;) {
        e2e_pointer_to(x += STEP, y);
        e2e_keep_waiting(since, "the sheet to follow the pointer");
    }
    e2e_keys(key);
    e2e_wait_gone(landmark);
    e2e_ask_for_closed_window();
    e2e_pointer_to(x + STEP, y);
    e2e_button(false);
}

static void sheets_may_close_while_dragged(void)
{
    e2e_start(NULL);
    choose_from_menu("About Teahouse");
    // With no window manager a sheet opens in the screen's corner, so this is its left edge.
    press_while_dragging("Escape", "[label] About Teahouse", 2, e2e_bounds("*MIT licence*").y);

    e2e_click("[push button] Gomoku");
    static const char *const keys[] = {"Escape", "Return"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        e2e_click("[push button] New Game…");
        E2eRect title = e2e_bounds("[label] New Game");
        press_while_dragging(keys[i], "[label] New Game", title.x, title.y);
    }
    type_moves("h8");
    e2e_wait("h8, black*");
}

// The monkey relies on this to stay inside its home folder.
static void file_choosers_may_close_by_themselves(void)
{
    probe_install();
    e2e_start(NULL);
    probe_cancel_file_choosers();
    e2e_click("[push button] Library");
    static const char *const buttons[] = {"Import Files…", "Import a Folder…"};
    for (int i = 0; i < (int)G_N_ELEMENTS(buttons); i++) {
        e2e_click(buttons[i]);
        E2E_WAIT_UNTIL(probe_cancelled_file_choosers() == i + 1);
        e2e_wait_gone("[push button] Cancel");
    }
    go_back_to("[push button] Gomoku");
    e2e_click("[push button] Gomoku");
    e2e_bounds("Type a move");
    choose_from_menu("Save…");
    E2E_WAIT_UNTIL(probe_cancelled_file_choosers() == 3);
    e2e_wait_gone("[push button] Cancel");
}

static void menus_may_lose_their_focus(void)
{
    probe_install();
    e2e_start(NULL);
    static const char *const keys[] = {"Return", "KP_Enter", "space", "Up", "Down", "Tab", "Left"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        e2e_keys("F10");
        e2e_wait("[menu item] Preferences");
        probe_drop_focus();
        e2e_keys(keys[i]);
        e2e_keys("Escape");
        e2e_wait_gone("[menu item] Preferences");
        e2e_wait("[push button] Gomoku");
    }
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/closing/sheets-may-outlive-their-pages", sheets_may_outlive_their_pages);
    e2e_add("/closing/sheets-may-outlive-the-window", sheets_may_outlive_the_window);
    e2e_add("/closing/desktop-settings-may-change-afterwards",
            desktop_settings_may_change_afterwards);
    e2e_add("/closing/open-lists-close-with-their-screens", open_lists_close_with_their_screens);
    e2e_add("/closing/sheets-may-close-while-dragged", sheets_may_close_while_dragged);
    e2e_add("/closing/file-choosers-may-close-by-themselves",
            file_choosers_may_close_by_themselves);
    e2e_add("/closing/menus-may-lose-their-focus", menus_may_lose_their_focus);
    return e2e_run();
}
