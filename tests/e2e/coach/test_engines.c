#include <glib/gstdio.h>

#include "e2e/table/table-steps.h"

#define FAIRY_STOCKFISH "/usr/games/fairy-stockfish"

static void write_program(const char *name, const char *script)
{
    e2e_write_file(name, script);
    g_autofree char *path = e2e_home_path(name);
    g_assert_cmpint(g_chmod(path, 0700), ==, 0);
}

static void add_engine(const char *name)
{
    e2e_click("Add an Engine…");
    answer_file_dialog("Open", name);
}

static bool settings_hold(const char *pattern)
{
    g_autofree char *path = e2e_home_path(".config/teahouse/settings.ini");
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && g_pattern_match_simple(pattern, text);
}

static void use_for_everything(const char *game, const char *name, const char *details)
{
    g_autofree char *path = e2e_home_path(name);
    g_autofree char *settings =
        g_strdup_printf("[engines]\n%s-1='%s' %s\n%s-analyst=%s\n%s-opponent=%s\n", game, path,
                        details, game, path, game, path);
    write_settings(settings);
}

static bool link_fairy_stockfish(void)
{
    if (!g_file_test(FAIRY_STOCKFISH, G_FILE_TEST_IS_EXECUTABLE)) {
        g_test_skip("fairy-stockfish is not installed");
        return false;
    }
    write_program("my engine", "#!/bin/sh\nexec " FAIRY_STOCKFISH "\n");
    return true;
}

static void an_engine_is_added_by_its_file(void)
{
    if (!link_fairy_stockfish())
        return;
    e2e_write_file("letter.txt", "Dear tea merchant\n");
    e2e_start(NULL);
    choose_from_menu("Preferences");
    e2e_click("[page tab] Engines");
    add_engine("letter.txt");
    e2e_wait("The engine was not added");
    e2e_keys("Escape");
    e2e_wait_gone("The engine was not added");

    add_engine("my engine");
    e2e_click("UC* · ranks * · my engine");
    e2e_click_offset("[spin button] Threads", -e2e_bounds("[spin button] Threads").width / 3, 0);
    e2e_keys("Up");
    E2E_WAIT_UNTIL(settings_hold("*xiangqi-1=*my engine*Threads=2*"));
    e2e_screenshot("engines");
    e2e_click("Remove the Engine");
    E2E_WAIT_UNTIL(!settings_hold("*xiangqi-1=*"));
}

static void options_open_their_lists_on_screen(void)
{
    if (!link_fairy_stockfish())
        return;
    e2e_start(NULL);
    choose_from_menu("Preferences");
    e2e_click("[page tab] Engines");
    add_engine("my engine");
    e2e_click("UC* · ranks * · my engine");
    e2e_click("[label] Both");
    e2e_wait("[label] Off");
    e2e_keys("Escape");
    e2e_wait_gone("[label] Off");
    scroll_away_and_open("[label] Analysis Contempt", "space", "[label] Off");
    // GTK leaves a text field's menu out of the accessibility tree.
    const char *number = "[spin button] Threads";
    e2e_click_offset(number, -e2e_bounds(number).width / 3, 0);
    scroll_away(number);
    for (gint64 since = g_get_monotonic_time(); e2e_bounds(number).y < 0;) {
        e2e_keys("Menu");
        e2e_keep_waiting(since, "the field to come back");
    }
}

static void another_engine_plays_analyses_and_reviews(void)
{
    if (!link_fairy_stockfish())
        return;
    use_for_everything("xiangqi", "my engine", "name=Fairy");
    e2e_start("xiangqi", NULL);
    e2e_wait("Fairy");
    type_moves("h2h9");
    e2e_wait("h9, black chariot");
    choose_from_menu("Study*");
    e2e_click("Review");
    e2e_click("[push button] Review the Game");
    e2e_wait("Graph of winning chances");
    e2e_click("Analysis");
    e2e_click("Run the analysis");
    e2e_wait("Line 3, *");
}

static void a_failing_engine_is_named_and_the_game_kept(void)
{
    write_program("broken", "#!/bin/sh\n"
                            "while read -r word rest; do case $word in\n"
                            "START*) echo OK ;; BOARD*|TURN*) exit 1 ;;\n"
                            "esac; done\n");
    use_for_everything("gomoku", "broken", "name=<Wobbly> dialect=gomocup");
    e2e_start("gomoku", NULL);
    type_moves("h8");
    e2e_wait("*<Wobbly>*Your game is kept.");
    g_assert_cmpint(saved_moves("gomoku"), ==, 1);
    choose_from_menu("Study*");
    e2e_click("Review");
    e2e_click("[push button] Review the Game");
    e2e_wait("*<Wobbly>*");
    e2e_wait("[push button] Review the Game");
}

static void a_review_can_be_cancelled(void)
{
    write_program("slow", "#!/bin/sh\nwhile read -r line; do :; done\n");
    use_for_everything("gomoku", "slow", "dialect=gomocup patience=600000");
    start_with_file("game.txt", "h8 h9 i9");
    e2e_click("Review");
    e2e_click("[push button] Review the Game");
    e2e_wait("Progress of the review");
    e2e_click("[push button] Cancel");
    e2e_click("[push button] Review the Game");
    e2e_wait("Progress of the review");
    e2e_quit();
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/engines/add", an_engine_is_added_by_its_file);
    e2e_add("/engines/lists-on-screen", options_open_their_lists_on_screen);
    e2e_add("/engines/use", another_engine_plays_analyses_and_reviews);
    e2e_add("/engines/failing", a_failing_engine_is_named_and_the_game_kept);
    e2e_add("/engines/cancel", a_review_can_be_cancelled);
    return e2e_run();
}
