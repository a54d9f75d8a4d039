#include "app/arcade/sdl.h"
#include "app/arcade/sound/sound.h"
#include "platform/paths.h"

// SDL keeps number 1 for its older calls.
enum { FIRST_DEVICE = 2 };

static void test_opening_the_device_queues_no_events(void)
{
    g_autofree char *path = paths_settings();
    g_autoptr(Settings) settings = settings_new(path);
    // As a search for pads does, after which the queue outlives the sound.
    g_assert_true(sdl_start(SDL_INIT_EVENTS));
    sound_hold(settings, true);
    while (SDL_GetAudioDeviceStatus(FIRST_DEVICE) != SDL_AUDIO_PLAYING)
        g_usleep(G_TIME_SPAN_MILLISECOND);
    g_assert_false(SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT));
}

int main(int argc, char **argv)
{
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/sound/opening-the-device-queues-no-events",
                    test_opening_the_device_queues_no_events);
    return g_test_run();
}
