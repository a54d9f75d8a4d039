// A screen that is closed gives its memory back.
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
        {NULL, "About Teahouse", "*MIT licence*", "Escape"},
        {NULL, "Keyboard Shortcuts", "Type a move", "Escape"},
    };
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        expect_no_leak(&screens[i]);
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/heap/closed-screens-are-freed", closed_screens_are_freed);
    return e2e_run();
}
