#include "app/arcade/sdl.h"

#include <glib.h>

static GMutex lock; // SDL counts the users of its parts without one.

// SDL's remarks are no concern of the player's.
static void SDLCALL log_quietly(void *unused, int category, SDL_LogPriority priority,
                                const char *message)
{
    g_debug("%s", message);
}

static void ignore_complaint(const char *file, int line, const char *function, int error,
                             const char *format, ...)
{
}

// Without a sound card, ALSA would print a screenful of errors.
static void hush_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2"); // Stays loaded, to keep the handler.
    int (*set_handler)(__typeof__(ignore_complaint) *) =
        alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler)
        set_handler(ignore_complaint);
}

bool sdl_start(Uint32 part)
{
    static bool prepared;
    g_mutex_lock(&lock);
    if (!prepared) {
        prepared = true;
        hush_alsa();
        SDL_LogSetOutputFunction(log_quietly, NULL);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Teahouse");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // The window is not SDL's.
    }
    bool started = SDL_InitSubSystem(part) == 0;
    g_mutex_unlock(&lock);
    if (!started)
        g_debug("%s", SDL_GetError());
    return started;
}

void sdl_stop(Uint32 part)
{
    g_mutex_lock(&lock);
    SDL_QuitSubSystem(part);
    g_mutex_unlock(&lock);
}
