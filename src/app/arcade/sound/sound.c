#include "app/arcade/sound/sound.h"

#include <SDL.h>
#include <math.h>

#include "app/arcade/sound/synth.h"

enum {
    CHANNELS = 16,
    BUFFER_FRAMES = 1024,
    LINGER_MS = 2000, // Longer than any sound.
    RETRY_US = 30 * G_USEC_PER_SEC,
    REPEAT_US = 30000,
};

const FlagSetting sound_muted_setting = {"sound", "muted", false};
const NumberSetting sound_volume_setting = {"sound", "volume", 70, 0, 100};

typedef struct {
    const Clip *clip; // NULL when free.
    double position;
    double speed;
    float left;
    float right;
} Channel;

// There is one loudspeaker, however many pages want it.
static struct {
    SDL_AudioDeviceID device;
    bool held;
    guint close_source;
    gint64 retry_at;
    gint64 played_at[SOUND_KINDS];
    Clip clips[SOUND_KINDS];
    Channel channels[CHANNELS]; // Shared with SDL's thread, under its lock.
    int next_channel;
} mixer;

static void SDLCALL mix(void *unused, Uint8 *stream, int length)
{
    Sint16 *out = (Sint16 *)(void *)stream;
    for (int frame = 0; frame < length / (int)(2 * sizeof *out); frame++) {
        float left = 0;
        float right = 0;
        for (Channel *channel = mixer.channels; channel < mixer.channels + CHANNELS; channel++) {
            if (!channel->clip)
                continue;
            int at = (int)channel->position;
            const float *pair = channel->clip->samples + at;
            float value = pair[0] + (pair[1] - pair[0]) * (float)(channel->position - at);
            left += value * channel->left;
            right += value * channel->right;
            channel->position += channel->speed;
            if (channel->position >= channel->clip->count - 1)
                channel->clip = NULL;
        }
        // A pile of sounds is squeezed, not clipped.
        out[2 * frame] = (Sint16)(SDL_MAX_SINT16 * left / sqrtf(1 + left * left));
        out[2 * frame + 1] = (Sint16)(SDL_MAX_SINT16 * right / sqrtf(1 + right * right));
    }
}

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
    int (*set_handler)(GCallback) =
        alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler)
        set_handler(G_CALLBACK(ignore_complaint));
}

static bool start_sdl(void)
{
    if (SDL_WasInit(SDL_INIT_AUDIO))
        return true;
    hush_alsa();
    SDL_LogSetOutputFunction(log_quietly, NULL);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Teahouse");
    return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

static bool open_device(void)
{
    if (mixer.device || g_get_monotonic_time() < mixer.retry_at)
        return mixer.device != 0;
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = mix};
    if (start_sdl())
        mixer.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (!mixer.device) {
        g_debug("No sound: %s", SDL_GetError());
        mixer.retry_at = g_get_monotonic_time() + RETRY_US;
        return false;
    }
    SDL_PauseAudioDevice(mixer.device, 0);
    return true;
}

// Even a paused device keeps a thread awake.
static void close_device(gpointer unused)
{
    mixer.close_source = 0;
    SDL_CloseAudioDevice(mixer.device);
    mixer.device = 0;
    memset(mixer.channels, 0, sizeof mixer.channels);
}

static void close_later(void)
{
    g_clear_handle_id(&mixer.close_source, g_source_remove);
    if (mixer.device && !mixer.held)
        mixer.close_source = g_timeout_add_once(LINGER_MS, close_device, NULL);
}

static double loudness(Settings *settings)
{
    double volume = settings_number(settings, &sound_volume_setting) / 100.0;
    return settings_flag(settings, &sound_muted_setting) ? 0 : volume * volume;
}

void sound_play_at(Settings *settings, Sound sound, int step, double pan)
{
    gint64 now = g_get_monotonic_time();
    double gain = loudness(settings);
    if (gain == 0 || now - mixer.played_at[sound] < REPEAT_US || !open_device())
        return;
    mixer.played_at[sound] = now;
    if (!mixer.clips[sound].samples)
        mixer.clips[sound] = synth_render(sound);
    SDL_LockAudioDevice(mixer.device);
    mixer.channels[mixer.next_channel] = (Channel){.clip = &mixer.clips[sound],
                                                   .speed = synth_step_ratio(step),
                                                   .left = (float)(gain * (1.4 - pan * 0.6)),
                                                   .right = (float)(gain * (1.4 + pan * 0.6))};
    SDL_UnlockAudioDevice(mixer.device);
    mixer.next_channel = (mixer.next_channel + 1) % CHANNELS;
    close_later();
}

void sound_play(Settings *settings, Sound sound)
{
    sound_play_at(settings, sound, 0, 0);
}

void sound_hold(Settings *settings, bool held)
{
    mixer.held = held && loudness(settings) > 0 && open_device();
    close_later();
}
