#include <math.h>

#include "app/arcade/sound/synth.h"

static void every_sound_is_audible_and_free_of_clicks(void)
{
    for (Sound sound = 0; sound < SOUND_KINDS; sound++) {
        Clip clip = synth_render(sound);
        float peak = 0;
        for (int i = 0; i < clip.count; i++)
            peak = fmaxf(peak, fabsf(clip.samples[i]));
        g_assert_cmpfloat(peak, >, 0.04);
        g_assert_cmpfloat(peak, <=, 1);
        g_assert_cmpfloat(fabsf(clip.samples[0]), <, 0.001);
        g_assert_cmpfloat(fabsf(clip.samples[clip.count - 4]), <, 0.003);
        g_assert_cmpint(clip.count, <, 2 * SYNTH_RATE); // The device closes after that.
        g_free(clip.samples);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/synth/every-sound-is-audible-and-free-of-clicks",
                    every_sound_is_audible_and_free_of_clicks);
    return g_test_run();
}
