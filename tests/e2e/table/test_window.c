#include <signal.h>

#include "e2e/table/table-steps.h"

static void games_resume_after_a_kill(void)
{
    write_settings("[xiangqi]\nclocks=true\nminutes=30\nincrement=120\n");
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    click_points("h8 i9 j10");
    e2e_wait("j10, black stone");
    e2e_kill();

    e2e_start("xiangqi", "--new", "--opponent", "human", NULL);
    click_points("h2 e2");
    e2e_wait("29:5?");
    click_points("h9 g7");
    g_autofree char *blacks_clock = e2e_name("31:??");
    e2e_kill();
    g_assert_cmpint(saved_moves("gomoku"), ==, 3);
    g_assert_cmpint(saved_moves("xiangqi"), ==, 2);

    e2e_start(NULL);
    e2e_wait("Continue · 3 moves played");
    e2e_wait("Continue · 2 moves played");
    e2e_click("[push button] Xiangqi");
    e2e_wait("g7, black horse");
    e2e_wait("Red to move");
    e2e_wait(blacks_clock);
    e2e_click("Back");
    e2e_click("[push button] Gomoku");
    click_points("k11");
    e2e_wait("k11, white stone");
    e2e_keys("ctrl+z ctrl+z");
    e2e_wait("j10, empty");
}

static void board_follows_a_resize(void)
{
    e2e_start("xiangqi", "--new", "--opponent", "human", NULL);
    e2e_resize(1024, 600);
    E2E_WAIT_UNTIL(e2e_bounds("Resign").y < e2e_window().y + 600);
    int small_cell = e2e_bounds("a0, *").width;
    click_points("h2 e2");
    e2e_wait("e2, red cannon");

    e2e_resize(1270, 790);
    E2E_WAIT_UNTIL(e2e_bounds("a0, *").width > small_cell);
    g_assert_cmpint(e2e_bounds("a0, *").width, ==, e2e_bounds("a0, *").height);
    click_points("h9 g7");
    e2e_wait("g7, black horse");
}

static int engine_pid(void)
{
    g_autofree char *command = g_strdup_printf("pgrep -P %d teahouse", e2e_pid());
    g_autofree char *output = NULL;
    g_assert_true(g_spawn_command_line_sync(command, &output, NULL, NULL, NULL));
    return (int)g_ascii_strtoll(output, NULL, 10);
}

static void game_survives_its_engine(void)
{
    e2e_start("gomoku", "--new", "--opponent", "2", NULL);
    click_points("h8");
    E2E_WAIT_UNTIL(saved_moves("gomoku") == 2);
    int engine = engine_pid();
    g_assert_cmpint(engine, >, 0);
    // Stopped first, so that it dies in the middle of a search.
    kill(engine, SIGSTOP);
    e2e_wait("Black to move");
    click_points("a1");
    e2e_wait("a1, black stone");
    kill(engine, SIGKILL);
    E2E_WAIT_UNTIL(saved_moves("gomoku") == 4);
}

static void options_start_a_new_game(void)
{
    e2e_start("gomoku", NULL);
    e2e_click("New Game…");
    e2e_click("You play");
    e2e_click("White");
    e2e_click("[push button] Start");
    e2e_wait("White to move");
    g_assert_cmpint(saved_moves("gomoku"), ==, 1);
    e2e_keys("F1");
    e2e_wait("The goal");
}

static void language_and_theme(void)
{
    e2e_setenv("LC_ALL", NULL);
    e2e_setenv("LANG", "zh_CN.UTF-8");
    e2e_setenv("LANGUAGE", NULL);
    e2e_start(NULL);
    e2e_wait("[push button] 五子棋");
    int light = e2e_pixel(e2e_window().x + 4, e2e_window().y + 60).green;
    e2e_quit();

    write_settings("[general]\nlanguage=zh_TW\ntheme=dark\n");
    e2e_start(NULL);
    e2e_wait("[push button] 貪*蛇");
    g_assert_cmpint(e2e_pixel(e2e_window().x + 4, e2e_window().y + 60).green, <, light - 120);
}

static void play_goes_on_without_a_database(void)
{
    e2e_write_file(".local/share/teahouse", "a file where the folder should be");
    e2e_start("gomoku", "--new", "--opponent", "human", NULL);
    click_points("h8");
    e2e_wait("h8, black stone");
    e2e_wait("*Games are not being saved*");
}

static void library_does_not_open_over_itself(void)
{
    e2e_start(NULL);
    e2e_click("[push button] Library");
    e2e_wait("No games here");
    choose_from_menu("[menu item] Library");
    e2e_wait_gone("Keyboard Shortcuts");
    e2e_click("[push button] Back");
    e2e_wait("[push button] Gomoku");
}

static void buttons_follow_their_own_page(void)
{
    e2e_start("gomoku", NULL);
    choose_from_menu("Study This Game");
    choose_from_menu("Find Games with This Position");
    e2e_wait("No game matches");
    choose_from_menu("[menu item] Library");
    e2e_wait("No games here");
    g_assert_false(e2e_is_sensitive("[push button] Open"));
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/window/games-resume-after-a-kill", games_resume_after_a_kill);
    e2e_add("/window/board-follows-a-resize", board_follows_a_resize);
    e2e_add("/window/game-survives-its-engine", game_survives_its_engine);
    e2e_add("/window/options-start-a-new-game", options_start_a_new_game);
    e2e_add("/window/language-and-theme", language_and_theme);
    e2e_add("/window/play-goes-on-without-a-database", play_goes_on_without_a_database);
    e2e_add("/window/library-does-not-open-over-itself", library_does_not_open_over_itself);
    e2e_add("/window/buttons-follow-their-own-page", buttons_follow_their_own_page);
    return e2e_run();
}
