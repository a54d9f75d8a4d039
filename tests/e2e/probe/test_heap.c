// A screen that is closed gives its memory back, and nothing reaches into it afterwards.
#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"

enum { MOST_VISITS = 8, SLACK_KILOBYTES = 12 };

typedef struct {
    const char *button; // on the home screen, or else
    const char *item;   // in its menu
    const char *landmark;
    const char *closing_keys;
} Screen;

static void visit(const Screen *screen)
{
    if (screen->button)
        e2e_click(screen->button);
    else
        choose_from_menu(screen->item);
    e2e_bounds(screen->landmark);
    e2e_keys(screen->closing_keys);
    e2e_wait_gone(screen->landmark);
    e2e_bounds("[push button] Gomoku");
}

// Caches fill and drain for a while, but a leak grows on every visit.
static void expect_no_leak(const Screen *screen)
{
    visit(screen);
    int before = probe_heap_kilobytes();
    for (int i = 0; i < MOST_VISITS; i++) {
        visit(screen);
        int after = probe_heap_kilobytes();
        g_test_message("%s: %+d KB", screen->landmark, after - before);
        if (after - before <= SLACK_KILOBYTES)
            return;
        before = after;
    }
    e2e_fail("Each visit to %s leaks", screen->button ? screen->button : screen->item);
}

static void closed_screens_are_freed(void)
{
    static const Screen screens[] = {
        {"[push button] Gomoku", NULL, "Type a move", "alt+Left"},
        {"[push button] Xiangqi", NULL, "Type a move", "alt+Left"},
        {"[push button] Snake", NULL, "Back", "alt+Left"},
        {"[push button] Breakout", NULL, "Back", "alt+Left"},
        {"[push button] Puzzles and Lessons", NULL, "Back", "alt+Left"},
        {"[push button] Library", NULL, "Back", "alt+Left"},
        {NULL, "Preferences", "Theme", "Escape"},
        {NULL, "Keyboard Shortcuts", "Type a move", "Escape"},
    };
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        expect_no_leak(&screens[i]);
}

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

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/heap/closed-screens-are-freed", closed_screens_are_freed);
    e2e_add("/heap/sheets-may-outlive-their-pages", sheets_may_outlive_their_pages);
    return e2e_run();
}
