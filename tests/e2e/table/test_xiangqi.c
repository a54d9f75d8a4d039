#include "e2e/table/table-steps.h"

static void start_two_people(void)
{
    e2e_start("xiangqi", "--new", "--opponent", "human", NULL);
}

static void whole_game_by_click_and_drag(void)
{
    start_two_people();
    click_points("b2 e2 h7 h3");
    e2e_drag("e2, red cannon", "e6, *");
    e2e_wait("e6, red cannon");
    click_points("a6 a5 h2 b2 a5 a4 b2 b4 i6 i5 b4 e4");
    e2e_wait("Red wins");
    e2e_wait("*mate*");
    e2e_wait("C8.5");
    g_assert_cmpint(library_count("1-0"), ==, 1);
    e2e_quit();
}

static void selecting_and_refusing(void)
{
    static const E2eColour grey = {0xC9, 0xC9, 0xC9};
    start_two_people();
    click_points("b0");
    E2E_WAIT_UNTIL(e2e_count_pixels(e2e_bounds("b0, red horse, selected"), grey, 4) > 100);
    click_points("d1");
    e2e_wait("*leg is blocked*");
    click_points("b2");
    e2e_wait("b2, red cannon, selected");
    e2e_wait("b0, red horse");
    click_points("b7");
    e2e_wait("*screen*");
    click_points("b2");
    e2e_wait("b2, red cannon");

    // The corner of a cell is outside every piece.
    e2e_hover("h2, red cannon", 0.96, 0.96);
    e2e_button(true);
    e2e_button(false);
    click_points("e2 a3 a4");
    e2e_wait("a4, red soldier");
    g_assert_cmpint(saved_moves("xiangqi"), ==, 1);
}

static void interrupted_drag_plays_nothing(void)
{
    start_two_people();
    interrupt_press("b2, red cannon*", "e2, *");
    click_points("a3 a4");
    e2e_wait("a4, red soldier");
    g_assert_cmpint(saved_moves("xiangqi"), ==, 1);
}

static void typed_notations_and_flip(void)
{
    write_settings("[board]\nnotation=chinese\n");
    start_two_people();
    type_moves("C2.5 h8+7 h0g2");
    e2e_wait("g2, red horse");
    e2e_wait("马８进７");
    g_assert_cmpint(e2e_bounds("e0, *").y, >, e2e_bounds("e9, *").y);
    e2e_click("Flip the Board");
    E2E_WAIT_UNTIL(e2e_bounds("e0, *").y < e2e_bounds("e9, *").y);
    click_points("i9 h9");
    e2e_wait("h9, black chariot");
}

static void editor_names_faults_and_starts_play(void)
{
    write_settings("[xiangqi]\nopponent=human\n");
    start_two_people();
    choose_from_menu("Edit the Position");
    e2e_click("Empty Board");
    e2e_click("red general");
    click_points("e0");
    e2e_click("black general");
    click_points("e9");
    e2e_wait("*face each other*");
    g_assert_false(e2e_is_sensitive("[push button] Play from Here"));

    e2e_click("Move");
    e2e_drag("e0, red general", "d0, *");
    e2e_click("red elephant");
    click_points("a7");
    e2e_wait("*At fault: red elephant (a7).");
    e2e_right_click("a7, *");
    e2e_click("red chariot");
    click_points("a8");
    e2e_click("Play from Here");
    e2e_wait("Resign");

    type_moves("a8a9 e9e8 a9a8 e8e9");
    e2e_wait("If these moves repeat once more, Red loses.*");
    type_moves("a8a9 e9e8 a9a8 e8e9");
    e2e_wait("Black wins");
    e2e_wait("*check*At fault: red chariot (a8).");
}

static void hint_draw_and_resign(void)
{
    e2e_start("xiangqi", "--new", "--opponent", "2", NULL);
    e2e_click("Hint");
    e2e_wait("Hint: *");
    click_points("h2 e2");
    E2E_WAIT_UNTIL(saved_moves("xiangqi") == 2);
    e2e_click("Undo");
    e2e_wait("h2, red cannon");
    e2e_click("Resign");
    e2e_wait("Resign for Red?");
    e2e_click("[push button] Resign");
    e2e_wait("Black wins");
    e2e_quit();

    start_two_people();
    click_points("h2 e2");
    e2e_click("Draw");
    e2e_click("Decline");
    e2e_wait("Black to move");
    e2e_click("Draw");
    e2e_click("Accept");
    e2e_wait("Play Again");
    g_assert_cmpint(library_count("1/2-1/2"), ==, 1);
}

static void activate_points(const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    for (char **name = names; *name; name++) {
        g_autofree char *pattern = g_strconcat(*name, ", *", NULL);
        e2e_activate(pattern);
    }
}

static void screen_reader_plays(void)
{
    start_two_people();
    e2e_activate("h2, red cannon");
    e2e_activate("e2, empty");
    e2e_wait("e2, red cannon");
    e2e_wait("[status bar] Red played h2e2. Black to move");
    activate_points("h7 h3 e2 e6 a6 a5 b2 b4 i6 i5 b4 e4");
    e2e_wait("[status bar] *Red wins*");
    e2e_quit();

    e2e_start("gomoku", "--new", "--opponent", "1", NULL);
    e2e_activate("h8, empty");
    e2e_wait("[status bar] White played *. Black to move");
    e2e_quit();

    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    activate_points("a15 a14 b15 b14 c15 c14 d15 d14 e15");
    e2e_wait("[status bar] *Black wins*");
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/xiangqi/whole-game-by-click-and-drag", whole_game_by_click_and_drag);
    e2e_add("/xiangqi/selecting-and-refusing", selecting_and_refusing);
    e2e_add("/xiangqi/interrupted-drag-plays-nothing", interrupted_drag_plays_nothing);
    e2e_add("/xiangqi/typed-notations-and-flip", typed_notations_and_flip);
    e2e_add("/xiangqi/editor-names-faults-and-starts-play", editor_names_faults_and_starts_play);
    e2e_add("/xiangqi/hint-draw-and-resign", hint_draw_and_resign);
    e2e_add("/xiangqi/screen-reader-plays", screen_reader_plays);
    return e2e_run();
}
