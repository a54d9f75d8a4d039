// Modes, the daily challenge, files and the level editor in the real window.
#include "e2e/e2e.h"

// A second covers a whole column. Turning at every step would keep the snake on one diagonal of
// the wrapping field, where there may be no food.
static void sweep_next_column(void)
{
    e2e_keys("Right Down");
    g_usleep(G_TIME_SPAN_SECOND);
}

static void ghost_races_the_best_run(void)
{
    e2e_write_file(".config/teahouse/settings.ini",
                   "[snake]\nmode=peaceful\nsize=16x16\nfoods=9\nspeed=20\n");
    e2e_start("snake", NULL);
    g_assert_false(e2e_exists("Ghost: *"));
    E2E_WAIT_UNTIL((sweep_next_column(), !e2e_exists("Length: 2")));
    e2e_keys("ctrl+n");
    e2e_wait("Ghost: 0");
    e2e_click("[push button] Daily Challenge");
    e2e_wait("Daily challenge 2*");
    e2e_quit();
}

static void campaign_and_sets_are_offered(void)
{
    e2e_write_file(".local/share/teahouse/levels/0 <b>&", "Level:\ncut short\n");
    e2e_start("breakout", NULL);
    e2e_click("[push button] Choose a Game");
    e2e_click("0 <b>&");
    e2e_wait("*Line 2: *");
    e2e_keys("Escape");
    e2e_click("Campaign");
    g_assert_false(e2e_is_sensitive("[push button] 2. Paper fan"));
    e2e_click("[push button] 1. First cup");
    e2e_wait("Stage: 1 / *");
    e2e_quit();
}

static void replay_files_open_or_are_refused(void)
{
    g_autofree char *path = e2e_home_path("run.replay");
    g_auto(ProgramRun) run = e2e_cli("autoplay", "snake", "--size", "6x6", "--record", path, NULL);
    g_assert_cmpint(run.status, ==, 0);
    e2e_start(path, NULL);
    e2e_wait("Playing field");
    e2e_keys("End");
    e2e_wait("Length: 36");
    e2e_quit();

    e2e_write_file("run.replay", "Teahouse replay 9\n");
    e2e_start(path, NULL);
    e2e_wait("*run.replay*newer version*");
    e2e_kill();
}

static void the_editor_paints_undoes_and_plays(void)
{
    e2e_start("breakout", NULL);
    e2e_keys("F10");
    e2e_click("Level Editor");
    e2e_wait("0 bricks");
    e2e_click("Explosive brick");
    e2e_click("Level being edited");
    e2e_wait("1 brick");
    e2e_keys("Left space Left space");
    e2e_wait("3 bricks");
    e2e_keys("ctrl+z");
    e2e_wait("2 bricks");
    e2e_click("[push button] Test Play");
    e2e_wait("Bricks: 2");
    e2e_kill();

    g_autofree char *path = e2e_home_path(".local/share/teahouse/levels/Draft");
    g_auto(ProgramRun) run = e2e_cli("levels", "--json", path, NULL);
    g_assert_nonnull(strstr(run.out, "\"bricks\":2"));
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/choosing/ghost-races-the-best-run", ghost_races_the_best_run);
    e2e_add("/choosing/campaign-and-sets-are-offered", campaign_and_sets_are_offered);
    e2e_add("/files/replays-open-or-are-refused", replay_files_open_or_are_refused);
    e2e_add("/editor/paints-undoes-and-plays", the_editor_paints_undoes_and_plays);
    return e2e_run();
}
