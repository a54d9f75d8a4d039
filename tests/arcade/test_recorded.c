// Runs recorded by version 1 of the rules, which players' saved games and replays depend on. If one
// fails, the rules have changed: keep the old ones under their version, and never record it anew.
#include <glib.h>

#include "arcade/replay_text.h"
#include "arcade/run.h"
#include "breakout/breakout.h"
#include "snake/snake.h"

static void plays_as_recorded(gconstpointer name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "arcade", "recorded", name, NULL);
    g_autofree char *text = NULL;
    gsize length;
    g_assert_true(g_file_get_contents(path, &text, &length, NULL));
    ReplayReader reader = replay_reader(text, length);
    do {
        Replay *replay =
            replay_read(&reader, (const Sim *const[]){&snake_sim, &breakout_sim, NULL});
        g_assert_nonnull(replay);
        int bad_tick;
        Run *run = run_from_replay(replay, &bad_tick);
        if (!run)
            g_test_fail_printf("The run that ends on line %d differs by tick %d", reader.line,
                               bad_tick);
        run_free(run);
        replay_free(replay);
    } while (!replay_reader_at_end(&reader));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/recorded/snake", "snake.replay", plays_as_recorded);
    g_test_add_data_func("/recorded/breakout", "breakout.replay", plays_as_recorded);
    return g_test_run();
}
