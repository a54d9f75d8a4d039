// The pointer, a virtual gamepad, and the sound that SDL captures to a file.
#include <SDL_gamecontroller.h>
#include <glib/gstdio.h>

#include "e2e/e2e.h"

#define SETTINGS ".config/teahouse/settings.ini"

static void hold_pad(SDL_GameControllerButton button, int stick)
{
    g_autofree char *state = g_strdup_printf("%d %d", button, stick);
    e2e_write_file("pad", state);
}

static void start_with_pad_module(const char *game)
{
    g_autofree char *folder = program_path("tests/e2e/arcade");
    e2e_setenv("GIO_EXTRA_MODULES", folder);
    e2e_start(game, "--new", NULL);
}

static bool paddle_is_at(double x_fraction)
{
    E2eRect field = e2e_bounds("Playing field");
    E2eRect part = {field.x + (int)(field.width * (x_fraction - 0.04)),
                    field.y + field.height * 3 / 4, field.width * 8 / 100, field.height / 4};
    return e2e_count_pixels(part, (E2eColour){0xC6, 0x54, 0x40}, 16) > 40;
}

static void a_pad_plays_breakout(void)
{
    start_with_pad_module("breakout");
    e2e_keys("Down");
    e2e_wait_gone("[alert] *");
    g_assert_true(paddle_is_at(0.5));

    hold_pad(SDL_CONTROLLER_BUTTON_INVALID, -32000); // Plugged in during play.
    E2E_WAIT_UNTIL(paddle_is_at(0.06));
    hold_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0);
    E2E_WAIT_UNTIL(paddle_is_at(0.94));
    hold_pad(SDL_CONTROLLER_BUTTON_START, 0);
    e2e_wait("[alert] Paused");
    hold_pad(SDL_CONTROLLER_BUTTON_A, 0);
    e2e_wait_gone("[alert] *");
    hold_pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0);
    E2E_WAIT_UNTIL(paddle_is_at(0.06));

    // Unplugged with a button down, it must not go on holding it against the keys.
    g_autofree char *pad = e2e_home_path("pad");
    g_remove(pad);
    e2e_hold("d");
    E2E_WAIT_UNTIL(paddle_is_at(0.94));
    e2e_release("d");
    hold_pad(SDL_CONTROLLER_BUTTON_A, 0);
    e2e_wait_gone("Bricks: 50");
    e2e_quit();
}

static void only_a_moving_pointer_leads_the_paddle(void)
{
    e2e_start("breakout", "--new", NULL);
    e2e_hover("Playing field", 0.9, 0.5);
    e2e_quit();

    e2e_start("breakout", "--new", NULL); // Under the resting pointer.
    e2e_keys("Down");
    e2e_wait_gone("[alert] *");
    e2e_keys("p");
    e2e_wait("[alert] Paused");
    e2e_keys("p");
    e2e_wait_gone("[alert] *");
    g_assert_true(paddle_is_at(0.5));
    e2e_hover("Playing field", 0.4, 0.5);
    e2e_hover("Playing field", 0.25, 0.5);
    E2E_WAIT_UNTIL(paddle_is_at(0.25));
    e2e_quit();
}

static void a_pad_steers_the_snake(void)
{
    e2e_write_file(SETTINGS, "[snake]\nmode=wrap\nsize=16x16\n");
    start_with_pad_module("snake");
    e2e_keys("Down");
    e2e_wait_gone("[alert] *");
    hold_pad(SDL_CONTROLLER_BUTTON_START, 0);
    e2e_wait("[alert] Paused");
    e2e_click("[push button] Choose a Game");
    e2e_click("Wrap-around");
    e2e_click("Classic");
    e2e_click("[push button] Start");
    e2e_wait("[alert] Classic");
    hold_pad(SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0);
    e2e_wait("[alert] Game over");
    e2e_wait("Time: 0:00");
    e2e_quit();
}

static int captured_peak(void)
{
    g_autofree char *path = e2e_home_path("sound.raw");
    g_autofree gint16 *samples = NULL;
    gsize size = 0;
    g_file_get_contents(path, (char **)&samples, &size, NULL);
    int peak = 0;
    for (gsize i = 0; i < size / sizeof *samples; i++)
        peak = MAX(peak, ABS(samples[i]));
    return peak;
}

static void crash_the_snake(const char *settings)
{
    g_autofree char *path = e2e_home_path("sound.raw");
    e2e_setenv("SDL_DISKAUDIOFILE", path);
    e2e_write_file(SETTINGS, settings);
    e2e_start("snake", "--new", NULL);
    e2e_wait("[alert] Classic");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS)); // Nothing opens the device early.
    e2e_keys("Left");
    e2e_wait("[alert] Game over");
}

static void sound_follows_volume_and_mute(void)
{
    g_autofree char *path = e2e_home_path("sound.raw");
    e2e_setenv("SDL_AUDIODRIVER", "disk");
    crash_the_snake("[sound]\nmuted=true\n");
    e2e_quit();
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    crash_the_snake("[sound]\nvolume=20\n");
    E2E_WAIT_UNTIL(captured_peak() > 300);
    e2e_quit();
    g_assert_cmpint(captured_peak(), <, 4000);

    g_remove(path);
    crash_the_snake("[sound]\nvolume=100\n");
    E2E_WAIT_UNTIL(captured_peak() > 12000);
    e2e_quit();
}

static bool sdl_has_threads(void)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/task", e2e_pid());
    g_autoptr(GDir) tasks = g_dir_open(folder, 0, NULL);
    for (const char *task; (task = g_dir_read_name(tasks));) {
        g_autofree char *path = g_build_filename(folder, task, "comm", NULL);
        g_autofree char *name = NULL;
        if (g_file_get_contents(path, &name, NULL, NULL) && g_str_has_prefix(name, "SDL"))
            return true;
    }
    return false;
}

static void silence_leaves_nothing_running(void)
{
    e2e_start("breakout", "--new", NULL);
    e2e_keys("Left");
    E2E_WAIT_UNTIL(sdl_has_threads());
    e2e_keys("p");
    E2E_WAIT_UNTIL(!sdl_has_threads());
    e2e_quit();
}

static void sound_returns_after_a_silence(void)
{
    g_autofree char *path = e2e_home_path("sound.raw");
    e2e_setenv("SDL_AUDIODRIVER", "disk");
    crash_the_snake("[sound]\nvolume=100\n");
    E2E_WAIT_UNTIL(captured_peak() > 12000);
    E2E_WAIT_UNTIL(!sdl_has_threads());
    g_remove(path);
    e2e_click("[push button] Play Again");
    e2e_wait("[alert] Classic");
    e2e_keys("Left");
    E2E_WAIT_UNTIL(captured_peak() > 12000);
    e2e_quit();
}

static void no_sound_device_is_no_error(void)
{
    e2e_setenv("SDL_AUDIODRIVER", "no-such-driver");
    crash_the_snake("");
    e2e_quit();
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/pointer/leads-the-paddle-only-when-moving", only_a_moving_pointer_leads_the_paddle);
    e2e_add("/pad/plays-breakout", a_pad_plays_breakout);
    e2e_add("/pad/steers-the-snake", a_pad_steers_the_snake);
    e2e_add("/sound/follows-volume-and-mute", sound_follows_volume_and_mute);
    e2e_add("/sound/silence-leaves-nothing-running", silence_leaves_nothing_running);
    e2e_add("/sound/returns-after-a-silence", sound_returns_after_a_silence);
    e2e_add("/sound/no-device-is-no-error", no_sound_device_is_no_error);
    return e2e_run();
}
