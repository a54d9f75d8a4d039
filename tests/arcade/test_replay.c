#include <glib.h>

#include "arcade/options.h"
#include "arcade/playback.h"
#include "arcade/replay_text.h"
#include "arcade/run.h"
#include "arcade/stepper.h"
#include "breakout/autopilot.h"
#include "snake/snake.h"

static const Sim *const sims[] = {&snake_sim, &breakout_sim, NULL};

static Run *play_breakout(int ticks)
{
    Run *run = run_new(&breakout_sim, "mode=classic\n", 5, NULL);
    PaddlePilot pilot = {0};
    for (int i = 0; i < ticks; i++)
        run_tick(run, paddle_pilot_steer(&pilot, run->state), NULL);
    return run;
}

static Run *play_peaceful_snake(int ticks)
{
    Run *run = run_new(&snake_sim, "mode=peaceful\nwidth=16\nheight=16\n", 5, NULL);
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < ticks; i++)
        run_tick(run, rng_below(&rng, 40) ? 0 : snake_input(0, rng_below(&rng, 4)), NULL);
    return run;
}

static char *text_of(Run *run)
{
    Buffer text = {0};
    replay_write(run_replay(run), &text);
    return buffer_take(&text);
}

// The hash that the text plays to, or 0 if it is refused.
static uint64_t verify(const char *text, size_t length, ReplayFault *fault)
{
    ReplayReader reader = replay_reader(text, length);
    Replay *replay = replay_read(&reader, sims);
    int bad_tick;
    Run *run = replay ? run_from_replay(replay, &bad_tick) : NULL;
    uint64_t hash = run ? run->replay->hash : 0;
    *fault = reader.fault;
    run_free(run);
    replay_free(replay);
    return hash;
}

static int ticks_in(int seconds, int frames_a_second)
{
    Stepper stepper = {0};
    int ticks = 0;
    for (int64_t frame = 0; frame <= seconds * frames_a_second; frame++)
        ticks += stepper_advance(&stepper, 777 + frame * 1000000 / frames_a_second, 10000);
    return ticks;
}

static void frame_rate_does_not_matter(void)
{
    g_assert_cmpint(ticks_in(60, 30), ==, 6000);
    g_assert_cmpint(ticks_in(60, 60), ==, 6000);
    g_assert_cmpint(ticks_in(60, 144), ==, 6000);
}

static void stalls_and_pauses_are_not_made_up(void)
{
    Stepper stepper = {0};
    stepper_advance(&stepper, 0, 10000);
    g_assert_cmpint(stepper_advance(&stepper, 2000000, 10000), ==, 1);
    g_assert_cmpint(stepper_advance(&stepper, 2016667, 10000), ==, 2);
    stepper_pause(&stepper);
    g_assert_cmpint(stepper_advance(&stepper, 2090000, 10000), ==, 0);
}

static void options_are_checked(void)
{
    int value = 7;
    Error error;
    g_assert_true(options_number("ab=1\nLevel:\na=2\n", "a", 0, 9, &value, &error));
    g_assert_cmpint(value, ==, 7);
    const char *bad[] = {"a=", "a=\n1", "a=1x", "a=10", "a=-1", "a=99999999999999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(options_number(bad[i], "a", 0, 9, &value, &error));
    g_assert_cmpstr(error.message, ==, "a must be a number from 0 to 9");
    g_autofree char *table = options_table("a=1\n\nb=2\n");
    g_assert_cmpstr(table, ==, "a=1\n");
}

static void text_plays_the_same(void)
{
    const int lengths[] = {0, 1, 999, 1000, 1001, 3500};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(lengths); i++) {
        Run *run = (i % 2 ? play_breakout : play_peaceful_snake)(lengths[i / 2]);
        g_autofree char *text = text_of(run);
        g_autoptr(GString) mailed = g_string_new(text);
        g_string_replace(mailed, "\n", i % 3 ? " \r\n" : "\r", 0);
        g_string_prepend(mailed, "\xEF\xBB\xBF\r\n");
        ReplayFault fault;
        g_assert_cmphex(verify(text, strlen(text), &fault), ==, run->replay->hash);
        g_assert_cmphex(verify(mailed->str, mailed->len, &fault), ==, run->replay->hash);
        run_free(run);
    }
}

static void any_damage_is_refused(void)
{
    Run *run = play_peaceful_snake(1100);
    g_autofree char *text = text_of(run);
    size_t length = strlen(text);
    ReplayFault fault;
    for (size_t at = 0; at + 1 < length; at++) {
        g_assert_cmphex(verify(text, at, &fault), ==, 0);
        char original = text[at];
        text[at] = original == '2' ? '3' : '2';
        g_assert_cmphex(verify(text, length, &fault), ==, 0);
        text[at] = original;
    }
    run_free(run);
}

static void faults_are_told_apart(void)
{
    const struct {
        const char *text;
        ReplayFault fault;
    } cases[] = {
        {"", REPLAY_FOREIGN},
        {"Level:\n", REPLAY_FOREIGN},
        {"Teahouse replay 2\nanything", REPLAY_NEWER},
        {"Teahouse replay 1\ngame snake 2\n", REPLAY_NEWER},
        {"Teahouse replay 1\ngame snake 1\nseed 1\nin 0*99999999999\n", REPLAY_DAMAGED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ReplayFault fault;
        g_assert_cmphex(verify(cases[i].text, strlen(cases[i].text), &fault), ==, 0);
        g_assert_cmpint(fault, ==, cases[i].fault);
    }
}

static void a_forged_score_is_refused(void)
{
    Run *run = play_breakout(1500);
    run_replay(run);
    run->replay->score += 50;
    int bad_tick;
    g_assert_null(run_from_replay(run->replay, &bad_tick));
    g_assert_cmpint(bad_tick, ==, 1500);
    run_free(run);
}

static void seeking_lands_on_the_same_state(void)
{
    enum { TICKS = 5000 };
    Run *run = play_breakout(TICKS);
    Playback *playback = playback_new(run_replay(run));
    g_autofree uint64_t *hashes = g_new(uint64_t, TICKS + 1);
    for (int tick = 0; tick <= TICKS; tick++, playback_tick(playback, NULL))
        hashes[tick] = breakout_sim.hash(playback->state);
    g_assert_cmphex(hashes[TICKS], ==, run->replay->hash);
    Rng rng = rng_from_seed(2);
    for (int i = 0; i < 60; i++) {
        int tick = (int)rng_below(&rng, TICKS + 1000) - 500;
        playback_seek(playback, tick);
        g_assert_cmphex(breakout_sim.hash(playback->state), ==, hashes[CLAMP(tick, 0, TICKS)]);
    }
    playback_free(playback);
    run_free(run);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stepper/frame-rate-does-not-matter", frame_rate_does_not_matter);
    g_test_add_func("/stepper/stalls-and-pauses-are-not-made-up",
                    stalls_and_pauses_are_not_made_up);
    g_test_add_func("/options/are-checked", options_are_checked);
    g_test_add_func("/replay/text-plays-the-same", text_plays_the_same);
    g_test_add_func("/replay/any-damage-is-refused", any_damage_is_refused);
    g_test_add_func("/replay/faults-are-told-apart", faults_are_told_apart);
    g_test_add_func("/replay/a-forged-score-is-refused", a_forged_score_is_refused);
    g_test_add_func("/playback/seeking-lands-on-the-same-state", seeking_lands_on_the_same_state);
    return g_test_run();
}
