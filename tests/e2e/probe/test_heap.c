// A screen that is closed or covered gives its memory back.
#include <string.h>

#include "e2e/probe/leaks.h"
#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"

enum {
    SURFACE_VISITS = 3,
    DESKTOP_CHANGES = 5,
    MOST_KEPT_FOR_FONTS_KILOBYTES = 256,
    SMALLEST_PICTURE_KILOBYTES = 1000
};

static void visit(const Screen *screen)
{
    if (screen->button)
        e2e_click(screen->button);
    else
        choose_from_menu(screen->item);
    if (screen->next_button)
        e2e_click(screen->next_button);
    e2e_bounds(screen->landmark);
    e2e_keys(screen->keys);
    e2e_wait_gone(screen->landmark);
    if (screen->next_button)
        e2e_click("[push button] Back");
    e2e_bounds("[push button] Gomoku");
}

static void closed_screens_are_freed(void)
{
    static const Screen screens[] = {
        {"[push button] Gomoku", NULL, "Type a move", "alt+Left", NULL},
        {"[push button] Xiangqi", NULL, "Type a move", "alt+Left", NULL},
        {"[push button] Snake", NULL, "Back", "alt+Left", NULL},
        {"[push button] Breakout", NULL, "Back", "alt+Left", NULL},
        {"[push button] Puzzles and Lessons", NULL, "Back", "alt+Left", NULL},
        {"[push button] Library", NULL, "Back", "alt+Left", NULL},
        {"[push button] Snake", NULL, "[label] Foods", "alt+Left", "Choose a Game"},
        {"[push button] Breakout", NULL, "Campaign", "alt+Left", "Choose a Game"},
        {"[push button] Gomoku", NULL, "Board size", "Escape", "New Game…"},
        {"[push button] Xiangqi", NULL, "Copy the Game", "Escape", "Main Menu"},
        {NULL, "Preferences", "Theme", "Escape", NULL},
        {NULL, "About Teahouse", "*MIT licence*", "Escape", NULL},
        {NULL, "Keyboard Shortcuts", "Type a move", "Escape", NULL},
    };
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        expect_no_leak(&screens[i], visit);
}

// The button that has the focus is the inner one of two by that name.
static bool has_focus_on_menu_button(void)
{
    g_autofree char *tree = e2e_tree();
    return g_regex_match_simple("Main Menu .* focused", tree, 0, 0);
}

static void close_from_submenu(const Screen *screen)
{
    e2e_click(screen->button);
    e2e_bounds("Type a move");
    choose_from_menu(screen->item);
    e2e_bounds(screen->landmark);
    e2e_keys(screen->keys);
    e2e_wait_gone(screen->landmark);
    E2E_WAIT_UNTIL(has_focus_on_menu_button());
    probe_go_home();
    e2e_bounds("[push button] Gomoku");
}

static void menus_closed_from_a_submenu_are_freed(void)
{
    static const Screen screens[] = {
        {"[push button] Gomoku", "Save As", "The position as SVG", "Down Escape", NULL},
        {"[push button] Xiangqi", "Save As", "The position as SVG", "Escape", NULL},
    };
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        expect_no_leak(&screens[i], close_from_submenu);
}

static void widgets_hidden_with_the_focus_are_freed(void)
{
    probe_install();
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    e2e_click("Type a move");
    probe_hide_focus_twice();
    g_autofree char *strays = probe_stray_widgets();
    g_assert_null(strstr(strays, "GtkFrame"));
}

// `folder_keys` may be NULL.
static void cancel_file_chooser(const char *item, const char *folder_keys)
{
    choose_from_menu(item);
    e2e_bounds("[push button] Cancel");
    if (folder_keys)
        e2e_keys(folder_keys);
    e2e_click("[push button] Cancel");
    e2e_wait_gone("[push button] Cancel");
}

static void file_choosers_leave_no_objects(void)
{
    static const struct {
        const char *item, *keys;
    } choosers[] = {{"Save…", NULL}, {"Open…", NULL}, {"Open…", "alt+Home alt+r"}};
    probe_install();
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    e2e_bounds("Type a move");
    for (size_t i = 0; i < G_N_ELEMENTS(choosers); i++) {
        cancel_file_chooser(choosers[i].item, choosers[i].keys);
        cancel_file_chooser(choosers[i].item, choosers[i].keys);
        int objects = probe_live_objects_but_styles();
        for (int visit = 0; visit < MOST_VISITS; visit++)
            cancel_file_chooser(choosers[i].item, choosers[i].keys);
        E2E_WAIT_UNTIL(probe_live_objects_but_styles() - objects <= MOST_VISITS / 2);
    }
}

static void leaf_through_pages(const Screen *screen)
{
    probe_leaf_through_pages();
    e2e_bounds(screen->landmark);
}

static void pages_leave_nothing_in_the_window(void)
{
    static const Screen library = {NULL, "Library", "[push button] Gomoku", NULL, NULL};
    probe_install();
    e2e_start(NULL);
    choose_from_menu("Library");
    probe_go_home();
    expect_no_leak(&library, leaf_through_pages);
}

static void pages_leave_no_action_watchers(void)
{
    probe_install();
    e2e_start(NULL);
    e2e_bounds("[push button] Gomoku");
    int watchers = probe_action_watchers();
    // Each of these rebuilds the window's own buttons.
    for (int change = 0; change < DESKTOP_CHANGES; change++)
        probe_announce_desktop_settings();
    probe_leaf_through_pages();
    g_assert_cmpint(probe_action_watchers(), <=, watchers);
}

static void leave_while_pressing(const Screen *screen)
{
    e2e_click(screen->button);
    e2e_bounds("[push button] Back");
    if (screen->item)
        choose_from_menu(screen->item);
    e2e_hover(screen->landmark, 0.5, 0.5);
    e2e_button(true);
    e2e_keys(screen->keys);
    e2e_bounds("[push button] Gomoku");
    e2e_button(false);
}

static void screens_left_while_pressed_are_freed(void)
{
    static const Screen screens[] = {
        {"[push button] Gomoku", NULL, "Board", "alt+Left", NULL},
        {"[push button] Xiangqi", NULL, "Board", "alt+Left", NULL},
        {"[push button] Xiangqi", NULL, "Type a move", "alt+Left", NULL},
        {"[push button] Snake", NULL, "Playing field", "alt+Left", NULL},
        {"[push button] Breakout", "Level Editor", "Level being edited", "alt+Left alt+Left", NULL},
    };
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        expect_no_leak(&screens[i], leave_while_pressing);
}

static void open_and_close_list(const char *row, const char *choice)
{
    e2e_click(row);
    e2e_bounds(choice);
    e2e_keys("Escape");
    e2e_wait_gone(choice);
    e2e_keys("Escape");
    e2e_wait_gone(row);
}

static void sheets_that_showed_popups_are_freed(void)
{
    probe_install();
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    e2e_bounds("Type a move");
    int surfaces = probe_live_surfaces();
    for (int visit = 0; visit < SURFACE_VISITS; visit++) {
        choose_from_menu("Preferences");
        open_and_close_list("[label] Theme", "Dark");
        e2e_click("[push button] New Game…");
        open_and_close_list("[label] Players", "Two computers");
    }
    // The page keeps its own menu, and may show a tooltip.
    E2E_WAIT_UNTIL(probe_live_surfaces() <= surfaces + 2);
}

static int heap_under_library(const char *button)
{
    if (button) {
        e2e_click(button);
        e2e_bounds("[push button] Back");
    }
    choose_from_menu("Library");
    e2e_bounds("Import Files…");
    int heap = probe_heap_kilobytes();
    probe_go_home();
    e2e_bounds("[push button] Gomoku");
    return heap;
}

static int cost_of_covered_page(const char *button, int width, int height)
{
    e2e_resize(width, height);
    int with_page = heap_under_library(button);
    return with_page - heap_under_library(NULL);
}

static void covered_pages_keep_no_pictures(void)
{
    static const char *const games[] = {"[push button] Gomoku", "[push button] Xiangqi",
                                        "[push button] Snake", "[push button] Breakout"};
    probe_install();
    e2e_start(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        int small = cost_of_covered_page(games[i], 1024, 600);
        int large = cost_of_covered_page(games[i], 1600, 1000);
        g_test_message("%s: %d KB small, %d KB large", games[i], small, large);
        g_assert_cmpint(large - small, <, SMALLEST_PICTURE_KILOBYTES);
    }
}

static void fonts_are_released_at_home(void)
{
    static const char *const screens[] = {"Library", "Preferences"};
    probe_install();
    e2e_start(NULL);
    heap_under_library(NULL);
    heap_under_library(NULL);
    int heap = probe_heap_kilobytes();
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++) {
        choose_from_menu(screens[i]);
        probe_draw_characters();
        g_assert_cmpint(probe_heap_kilobytes() - heap, >, SMALLEST_PICTURE_KILOBYTES);
        probe_go_home();
        E2E_WAIT_UNTIL(probe_heap_kilobytes() - heap <= MOST_KEPT_FOR_FONTS_KILOBYTES);
    }
}

static void freed_objects_leave_the_heap(void)
{
    probe_install();
    e2e_start(NULL);
    e2e_bounds("[push button] Gomoku");
    g_assert_cmpint(probe_kilobytes_kept_by_freed_objects(), <=, SLACK_KILOBYTES);
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/heap/closed-screens-are-freed", closed_screens_are_freed);
    e2e_add("/heap/pages-leave-nothing-in-the-window", pages_leave_nothing_in_the_window);
    e2e_add("/heap/pages-leave-no-action-watchers", pages_leave_no_action_watchers);
    e2e_add("/heap/menus-closed-from-a-submenu-are-freed", menus_closed_from_a_submenu_are_freed);
    e2e_add("/heap/widgets-hidden-with-the-focus-are-freed",
            widgets_hidden_with_the_focus_are_freed);
    e2e_add("/heap/screens-left-while-pressed-are-freed", screens_left_while_pressed_are_freed);
    e2e_add("/heap/sheets-that-showed-popups-are-freed", sheets_that_showed_popups_are_freed);
    e2e_add("/heap/file-choosers-leave-no-objects", file_choosers_leave_no_objects);
    e2e_add("/heap/covered-pages-keep-no-pictures", covered_pages_keep_no_pictures);
    e2e_add("/heap/fonts-are-released-at-home", fonts_are_released_at_home);
    e2e_add("/heap/freed-objects-leave-the-heap", freed_objects_leave_the_heap);
    return e2e_run();
}
