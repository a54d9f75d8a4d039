#include "e2e/table/table-steps.h"

static const E2eColour marker_red = {0xD8, 0x2E, 0x20};

static int red_pixels_at(const char *name)
{
    return e2e_count_pixels(e2e_bounds(name), marker_red, 30);
}

static void whole_game_from_the_home_screen(void)
{
    write_settings("[gomoku]\nopponent=human\n");
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    click_points("h8 a1 i8 a2 j8 a3 k8 a4");
    e2e_wait("Black to move");
    click_points("l8");
    e2e_wait("Black wins");
    E2E_WAIT_UNTIL(red_pixels_at("h8, black stone") > 20);
    g_assert_cmpint(library_count("1-0"), ==, 1);

    click_points("a5");
    e2e_click("Play Again");
    e2e_wait("h8, empty");
    e2e_wait("Black to move");
    e2e_quit();
}

static void computer_beats_an_idle_player(void)
{
    // Level 1 may answer along the edge until the points run out. This level overlooks no win.
    e2e_start("gomoku", "--new", "--opponent", "7", NULL);
    static const char *const far_apart[] = {"a1", "o1", "a15", "o15", "h1", "h15", "a8", "o8",
                                            "d1", "l1", "d15", "l15", "a4", "a12", "o4", "o12"};
    for (size_t i = 0; i < G_N_ELEMENTS(far_apart) && !e2e_exists("White wins"); i++) {
        g_autofree char *empty = g_strconcat(far_apart[i], ", empty", NULL);
        if (!e2e_exists(empty))
            continue;
        e2e_click(empty);
        e2e_wait_gone(empty);
        E2E_WAIT_UNTIL(e2e_exists("Black to move") || e2e_exists("White wins"));
    }
    e2e_wait("White wins");
}

static void pointer_marks_and_plays_on_release(void)
{
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    e2e_hover("c3, empty", 0.5, 0.5);
    E2E_WAIT_UNTIL(red_pixels_at("c3, empty") > 10);
    e2e_button(true);
    E2eRect window = e2e_window();
    e2e_pointer_to(window.x + 3, window.y + window.height - 3);
    e2e_button(false);

    e2e_hover("d4, empty", 0.5, 0.5);
    e2e_button(true);
    e2e_hover("e5, empty", 0.9, 0.1);
    e2e_button(false);
    e2e_wait("e5, black stone");
    g_assert_cmpint(saved_moves("gomoku"), ==, 1);
    E2E_WAIT_UNTIL(red_pixels_at("c3, empty") == 0);
}

static void interrupted_press_plays_nothing(void)
{
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    interrupt_press("d12, empty", "h8, empty");
    click_points("e5");
    e2e_wait("e5, black stone");
    g_assert_cmpint(saved_moves("gomoku"), ==, 1);
}

static void keyboard_alone(void)
{
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    e2e_keys("Return Right Up space");
    e2e_wait("h8, black stone");
    e2e_wait("i9, white stone");
    type_moves("A1");
    e2e_wait("a1, black stone");
    e2e_keys("ctrl+z ctrl+z");
    e2e_wait("i9, empty");
    e2e_keys("ctrl+shift+z");
    e2e_wait("i9, white stone");
    e2e_keys("ctrl+n");
    e2e_wait("h8, empty");
    g_assert_cmpint(library_count("gomoku"), ==, 1);
}

static void renju_explains_a_forbidden_point(void)
{
    write_settings("[gomoku]\nrule=renju\n");
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    type_moves("f8 a1 g8 a3 h6 a5 h7 a7");
    e2e_wait("× h8 *three*");
    E2E_WAIT_UNTIL(red_pixels_at("h8, empty") > 20);
    click_points("h8 m12");
    e2e_wait("m12, black stone");
    g_assert_true(e2e_exists("h8, empty"));
}

static void swap2_is_guided(void)
{
    write_settings("[gomoku]\nopening=swap2\n");
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    click_points("h8 h9 j10");
    e2e_click("Add Two Stones");
    click_points("c3 d4");
    e2e_click("Take White");
    click_points("m12");
    e2e_wait("m12, white stone");
}

static void soosorv8_gets_a_centre_point(void)
{
    write_settings("[gomoku]\nopening=soosorv8\nsize=16\nopponent=human\n");
    e2e_start(NULL);
    e2e_click("[push button] Gomoku");
    e2e_wait("*15×15 · Soosõrv-8");
    click_points("h8");
    e2e_wait("h8, black stone");

    e2e_keys("ctrl+shift+n");
    e2e_wait("Soosõrv-8 needs a centre point, so the board is 15×15");
    e2e_click_offset("[spin button] Board size", -40, 0);
    e2e_keys("Up");
    e2e_wait_gone("Soosõrv-8 needs*");
    e2e_click("[push button] Start*");
    e2e_wait("*17×17 · Soosõrv-8");
}

static void late_answer_is_dropped(void)
{
    e2e_start("gomoku", "--new", "--opponent", "10", NULL);
    click_points("h8");
    e2e_keys("ctrl+n");
    e2e_wait("h8, empty");
    click_points("a1");
    E2E_WAIT_UNTIL(saved_moves("gomoku") == 2);
    e2e_wait("Black to move");
    g_assert_cmpint(e2e_count("*, white stone"), ==, 1);
}

static void two_computers_finish_a_game(void)
{
    write_settings("[gomoku]\nopponent=none\nlevel=4\nsecond-level=1\nsize=9\n");
    e2e_start("gomoku", NULL);
    e2e_wait("Play Again");
    g_assert_cmpint(library_count("gomoku"), ==, 1);
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/gomoku/whole-game-from-the-home-screen", whole_game_from_the_home_screen);
    e2e_add("/gomoku/computer-beats-an-idle-player", computer_beats_an_idle_player);
    e2e_add("/gomoku/pointer-marks-and-plays-on-release", pointer_marks_and_plays_on_release);
    e2e_add("/gomoku/interrupted-press-plays-nothing", interrupted_press_plays_nothing);
    e2e_add("/gomoku/keyboard-alone", keyboard_alone);
    e2e_add("/gomoku/renju-explains-a-forbidden-point", renju_explains_a_forbidden_point);
    e2e_add("/gomoku/swap2-is-guided", swap2_is_guided);
    e2e_add("/gomoku/soosorv8-gets-a-centre-point", soosorv8_gets_a_centre_point);
    e2e_add("/gomoku/late-answer-is-dropped", late_answer_is_dropped);
    e2e_add("/gomoku/two-computers-finish-a-game", two_computers_finish_a_game);
    return e2e_run();
}
