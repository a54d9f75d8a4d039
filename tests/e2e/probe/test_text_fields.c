// Typing, selecting and pasting leave no memory behind.
#include <string.h>

#include "e2e/probe/leaks.h"
#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"

static void press_keys_in_comment(const Screen *screen)
{
    e2e_click(screen->button);
    choose_from_menu(screen->item);
    e2e_click(screen->landmark);
    e2e_keys(screen->keys);
    probe_live_objects();
    probe_go_home();
    e2e_bounds(screen->button);
}

static void pastes_leave_nothing(void)
{
    static const Screen study = {"[push button] Gomoku", "Study This Game", "[text] Comment",
                                 "ctrl+v", NULL};
    probe_install();
    e2e_start(NULL);
    // First with nothing to paste.
    expect_no_leak(&study, press_keys_in_comment);
    e2e_click(study.button);
    e2e_click("Type a move");
    e2e_type("zz");
    e2e_keys("ctrl+a ctrl+c");
    probe_go_home();
    expect_no_leak(&study, press_keys_in_comment);
}

static void expect_no_leak_from_keys_in_comment(const char *keys)
{
    const Screen study = {"[push button] Gomoku", "Study This Game", "[text] Comment", keys, NULL};
    expect_no_leak(&study, press_keys_in_comment);
}

static void selections_in_a_comment_leave_nothing(void)
{
    probe_install();
    e2e_start(NULL);
    expect_no_leak_from_keys_in_comment("z ctrl+a");
    expect_no_leak_from_keys_in_comment("z shift+Home BackSpace");
}

static void moves_past_the_ends_of_a_comment_leave_nothing(void)
{
    probe_install();
    e2e_start(NULL);
    expect_no_leak_from_keys_in_comment("Left shift+Right Up Down");
    expect_no_leak_from_keys_in_comment("z Return z Right ctrl+Right ctrl+Home Left ctrl+Left");
}

// The count wavers by an object or two, which can hide so small a leak in any one visit.
static void a_reused_comment_gathers_nothing(void)
{
    static const Screen study = {"[push button] Gomoku", "Study This Game", "[text] Comment", "End",
                                 NULL};
    probe_install();
    e2e_start(NULL);
    press_keys_in_comment(&study);
    press_keys_in_comment(&study);
    int objects = probe_live_objects();
    for (int i = 0; i < MOST_VISITS; i++)
        press_keys_in_comment(&study);
    g_assert_cmpint(probe_live_objects() - objects, <=, MOST_VISITS / 2);
}

static bool entry_holds(const char *expected)
{
    g_autofree char *text = e2e_text("Type a move");
    return g_str_equal(text, expected);
}

static void drag_in_entry(const Screen *screen)
{
    e2e_click(screen->button);
    e2e_drag(screen->landmark, "Board");
    e2e_type("zz");
    E2E_WAIT_UNTIL(entry_holds("zz"));
    // From the right of the text to its left, which selects it all.
    e2e_hover(screen->landmark, 0.8, 0.5);
    e2e_button(true);
    for (int tenth = 7; tenth >= 0; tenth--)
        e2e_hover(screen->landmark, tenth / 10.0, 0.5);
    e2e_button(false);
    e2e_type("y");
    E2E_WAIT_UNTIL(entry_holds("y"));
    probe_go_home();
    e2e_bounds(screen->button);
}

static void entries_dragged_in_are_freed(void)
{
    static const Screen table = {"[push button] Gomoku", NULL, "Type a move", NULL, NULL};
    probe_install();
    e2e_start(NULL);
    expect_no_leak(&table, drag_in_entry);
    g_autofree char *strays = probe_stray_widgets();
    g_assert_null(strstr(strays, "Type a move"));
}

// GDK would ask for its targets, and keep an atom of each question.
static void selection_is_never_left_ownerless(void)
{
    static const char *const endings[] = {"x", "BackSpace", "Home", "alt+Left"};
    probe_install();
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        e2e_click("Type a move");
        e2e_type("zz");
        e2e_keys("ctrl+a");
        E2E_WAIT_UNTIL(probe_holds_selection());
        e2e_keys(endings[i]);
        // The server's news takes a moment.
        probe_live_objects();
        g_assert_true(probe_holds_selection());
    }
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/text-fields/pastes-leave-nothing", pastes_leave_nothing);
    e2e_add("/text-fields/selections-in-a-comment-leave-nothing",
            selections_in_a_comment_leave_nothing);
    e2e_add("/text-fields/moves-past-the-ends-of-a-comment-leave-nothing",
            moves_past_the_ends_of_a_comment_leave_nothing);
    e2e_add("/text-fields/a-reused-comment-gathers-nothing", a_reused_comment_gathers_nothing);
    e2e_add("/text-fields/entries-dragged-in-are-freed", entries_dragged_in_are_freed);
    e2e_add("/text-fields/selection-is-never-left-ownerless", selection_is_never_left_ownerless);
    return e2e_run();
}
