// Snake and Breakout in the real window.
#include <json-glib/json-glib.h>

#include "e2e/e2e.h"

#define SETTINGS ".config/teahouse/settings.ini"
#define EMPTY_ROW "..............\n"
#define FOUR_EMPTY_ROWS EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW
#define SIXTEEN_EMPTY_ROWS FOUR_EMPTY_ROWS FOUR_EMPTY_ROWS FOUR_EMPTY_ROWS FOUR_EMPTY_ROWS

// A peaceful snake cannot die, however slowly the test runs.
static const char peaceful[] = "[snake]\nmode=peaceful\nsize=16x16\n";

// -1 if the game is not listed.
static int saved_tick(const char *game)
{
    g_auto(ProgramRun) run = e2e_cli("saved", "--json", NULL);
    g_autoptr(JsonNode) node = json_from_string(run.out, NULL);
    if (!node)
        return -1;
    JsonObject *object = json_node_get_object(node);
    g_assert_cmpstr(json_object_get_string_member(object, "game"), ==, game);
    return (int)json_object_get_int_member(object, "tick");
}

static void snake_whole_game(void)
{
    e2e_start("snake", "--new", NULL);
    e2e_wait("[alert] Classic");
    e2e_wait("Length: 2");
    e2e_wait("None yet");
    e2e_keys("Right");
    e2e_wait("[alert] Game over");
    e2e_wait("The snake ran into a wall.*");
    e2e_wait("Time: 0:04"); // 39 steps along the second row, and the fatal one.
    e2e_wait("1.  *");
    g_assert_cmpint(saved_tick("snake"), ==, -1);

    e2e_click("[push button] Watch Replay");
    e2e_wait("0:04 / 0:04");
    e2e_keys("Home");
    e2e_wait("0:00 / 0:04");
    g_autofree char *path = e2e_home_path("exported.replay");
    e2e_keys("ctrl+s");
    e2e_wait("[push button] Save");
    e2e_keys("ctrl+a");
    e2e_type(path);
    e2e_keys("Return");
    e2e_wait("The replay was exported.");
    g_auto(ProgramRun) checked = e2e_cli("replay", path, "--json", NULL);
    g_assert_nonnull(strstr(checked.out, "\"ticks\":40"));
    e2e_quit();

    e2e_start("snake", NULL);
    e2e_wait("1.  *");
    e2e_click("[push button] Scores and Replays");
    e2e_wait("Place 1, *");
    e2e_quit();
}

static void snake_resumes_after_kill(void)
{
    e2e_write_file(SETTINGS, peaceful);
    e2e_start("snake", "--new", NULL);
    e2e_wait("[alert] Peaceful");
    e2e_keys("d");
    E2E_WAIT_UNTIL(saved_tick("snake") >= 10);
    e2e_kill();
    int tick = saved_tick("snake");

    e2e_start("snake", NULL);
    e2e_wait("[alert] Paused");
    g_autofree char *time = g_strdup_printf("Time: %d:%02d", tick / 600, tick / 10 % 60);
    e2e_wait(time);
    g_assert_cmpint(saved_tick("snake"), ==, tick);
    e2e_keys("space");
    E2E_WAIT_UNTIL(saved_tick("snake") > tick);
    e2e_quit();
}

static void focus_loss_pauses(void)
{
    e2e_write_file(SETTINGS, peaceful);
    e2e_start("snake", "--new", NULL);
    e2e_wait("[alert] Peaceful");
    e2e_keys("Right");
    e2e_wait_gone("[alert] *");
    e2e_lose_focus();
    e2e_wait("[alert] Paused");
    int tick = saved_tick("snake");
    e2e_regain_focus();
    e2e_wait_gone("[alert] *");
    E2E_WAIT_UNTIL(saved_tick("snake") > tick);

    e2e_keys("F10");
    e2e_wait("Watch the Autopilot");
    e2e_wait("[alert] Paused");
    e2e_keys("Escape");
    e2e_wait_gone("[alert] *");
    e2e_quit();
}

// Heading down the first column, a turn to the left is fatal on the first step.
static void expect_left_turn(const char *key)
{
    e2e_start("snake", "--new", NULL);
    e2e_wait("[alert] Classic");
    e2e_keys(key);
    e2e_wait("[alert] Game over");
    e2e_wait("Time: 0:00");
    e2e_quit();
}

static void set_layout(const char *layout)
{
    g_autofree char *command = g_strconcat("setxkbmap ", layout, NULL);
    int status;
    g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
}

static void keys_go_by_place(void)
{
    expect_left_turn("a");
    set_layout("fr");
    expect_left_turn("q");
    set_layout("us");
}

static void keys_can_be_changed(void)
{
    e2e_start("snake", NULL);
    e2e_keys("ctrl+comma");
    e2e_click("[page tab] Sound and Arcade");
    e2e_click("Left: ←");
    e2e_keys("j");
    e2e_wait("Left: J");
    e2e_kill();
    expect_left_turn("j");
}

static void breakout_lost(void)
{
    e2e_write_file(SETTINGS, "[breakout]\ndifficulty=advanced\n");
    e2e_start("breakout", "--new", NULL);
    e2e_wait("Bricks: 50");
    e2e_wait("Lives: 2");
    e2e_hold("Left");
    // Up launches and does nothing else. The paddle hides in its corner.
    E2E_WAIT_UNTIL((e2e_keys("Up"), e2e_exists("[alert] Game over")));
    e2e_release("Left");
    e2e_wait("Lives: 0");
    e2e_wait("1.  *");
    e2e_click("[push button] Play Again");
    e2e_wait("Bricks: 50");
    e2e_quit();
}

static void breakout_won(void)
{
    e2e_write_file("fuse",
                   "Level:\nA. Tester\nFuse\nBricks:\n" SIXTEEN_EMPTY_ROWS
                   "**************\n" EMPTY_ROW "Bonus:\n" SIXTEEN_EMPTY_ROWS EMPTY_ROW EMPTY_ROW);
    g_autofree char *path = e2e_home_path("fuse");
    e2e_start(path, NULL);
    e2e_wait("Bricks: 14");
    e2e_click("Playing field");
    e2e_wait("[alert] You win!");
    e2e_wait("*A new best score*");
    e2e_quit();
}

static void breakout_resizes_and_resumes(void)
{
    static const E2eColour paddle = {0xB4, 0x40, 0x2A};
    e2e_start("breakout", "--new", NULL);
    e2e_wait("Bricks: 50");
    e2e_keys("Left");
    e2e_wait_gone("[alert] *");
    E2E_WAIT_UNTIL(saved_tick("breakout") > 0);
    e2e_keys("p");
    e2e_wait("[alert] Paused");
    int tick = saved_tick("breakout");

    e2e_resize(1024, 600);
    int small = e2e_count_pixels(e2e_bounds("Playing field"), paddle, 24);
    e2e_resize(1280, 800);
    E2E_WAIT_UNTIL(e2e_count_pixels(e2e_bounds("Playing field"), paddle, 24) > small);
    g_assert_cmpint(saved_tick("breakout"), ==, tick);
    g_autofree char *score = e2e_name("Score: *");
    e2e_kill();

    e2e_start("breakout", NULL);
    e2e_wait("[alert] Paused");
    e2e_wait(score);
    e2e_keys("space");
    E2E_WAIT_UNTIL(saved_tick("breakout") > tick);
    e2e_quit();
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/snake/whole-game", snake_whole_game);
    e2e_add("/snake/resumes-after-kill", snake_resumes_after_kill);
    e2e_add("/snake/focus-loss-pauses", focus_loss_pauses);
    e2e_add("/snake/keys-go-by-place", keys_go_by_place);
    e2e_add("/snake/keys-can-be-changed", keys_can_be_changed);
    e2e_add("/breakout/lost", breakout_lost);
    e2e_add("/breakout/won", breakout_won);
    e2e_add("/breakout/resizes-and-resumes", breakout_resizes_and_resumes);
    return e2e_run();
}
