// A GIO module that gives the window one of SDL's virtual gamepads. The pad exists while the file
// `pad` in the home folder does, and the file says what is held: "BUTTON STICK", with -1 for none.
#include <SDL.h>
#include <gio/gio.h>

enum { POLL_MS = 10 };

static void hold(SDL_Joystick *pad, const char *state)
{
    char *rest;
    gint64 held = g_ascii_strtoll(state, &rest, 10);
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        SDL_JoystickSetVirtualButton(pad, button, button == held);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)g_ascii_strtoll(rest, NULL, 10));
}

static gboolean follow_file(gpointer unused)
{
    static SDL_Joystick *pad;
    static int device;
    g_autofree char *path = g_build_filename(g_get_home_dir(), "pad", NULL);
    g_autofree char *state = NULL;
    if (!SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        return G_SOURCE_CONTINUE;
    if (g_file_get_contents(path, &state, NULL, NULL)) {
        if (!pad) {
            device =
                SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
            pad = SDL_JoystickOpen(device);
        }
        hold(pad, state);
    } else if (pad) {
        g_clear_pointer(&pad, SDL_JoystickClose);
        SDL_JoystickDetachVirtual(device);
    }
    return G_SOURCE_CONTINUE;
}

G_MODULE_EXPORT void g_io_module_load(GIOModule *module)
{
    g_type_module_use(G_TYPE_MODULE(module));
    g_timeout_add(POLL_MS, follow_file, NULL);
}

G_MODULE_EXPORT void g_io_module_unload(GIOModule *module)
{
}
