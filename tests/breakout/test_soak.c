// Plays Debian's levels for a minute each: all of them with `-m thorough`, and otherwise a sample.
#include "breakout/autopilot.h"
#include "breakout/fixture.h"

enum { MINUTE = 60 * TICKS_A_SECOND, SAMPLE_ONE_IN = 16, ENDLESS_TICKS = 25 * TICKS_A_SECOND };

typedef struct {
    int levels;
    int recalls;
    int longest_absence; // Ticks in which no ball was at the paddle and no brick broke.
} Tally;

static void soak(const char *path, const Level *level, int index, Tally *tally)
{
    BreakoutSetup setup = {
        .mode = BREAKOUT_SET, .difficulty = index % BREAKOUT_DIFFICULTIES, .set_size = 1};
    g_autoptr(BreakoutGame) game = NULL;
    PaddlePilot pilot = {0};
    int absence = 0;
    for (int tick = 0; tick < MINUTE; tick++) {
        if (!game || game->outcome != SIM_PLAYING) {
            g_free(game);
            game = fixture_play(setup, level, index + tick);
        }
        SimEvents events;
        events.count = 0;
        breakout_sim.tick(game, paddle_pilot_steer(&pilot, game), &events);
        absence++;
        for (int i = 0; i < events.count; i++) {
            int kind = events.items[i].kind;
            tally->recalls += kind == BREAKOUT_EVENT_RECALL;
            // What a firework breaks is not the ball's doing.
            bool by_ball = kind == BREAKOUT_EVENT_BREAK && game->barren_ticks <= 1;
            if (by_ball || kind == BREAKOUT_EVENT_PADDLE || kind == BREAKOUT_EVENT_LAUNCH ||
                kind == BREAKOUT_EVENT_CLEARED)
                absence = 0;
        }
        tally->longest_absence = MAX(tally->longest_absence, absence);
        if (!fixture_balls_are_sound(game) || absence > ENDLESS_TICKS) {
            g_test_fail_printf("%s, level %d, tick %d", path, index + 1, tick);
            break;
        }
    }
    tally->levels++;
}

static void installed_levels(void)
{
    g_autoptr(GPtrArray) paths = fixture_installed_sets();
    if (!paths)
        return;
    Tally tally = {0};
    for (guint i = 0; i < paths->len; i++) {
        g_auto(LevelSet) set = fixture_read_set(paths->pdata[i]);
        for (int level = 0; level < set.count; level += g_test_thorough() ? 1 : SAMPLE_ONE_IN)
            soak(paths->pdata[i], &set.levels[level], level, &tally);
    }
    g_test_message("%d levels; %d balls called back; longest absence %d ticks", tally.levels,
                   tally.recalls, tally.longest_absence);
    g_assert_cmpint(tally.levels, >=, paths->len);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soak/installed-levels", installed_levels);
    return g_test_run();
}
