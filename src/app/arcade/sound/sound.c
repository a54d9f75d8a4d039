#include "app/arcade/sound/sound.h"

#include <math.h>

#include "app/arcade/sdl.h"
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
    GThreadPool *worker;
    bool wanted;
    bool held;
    guint close_source;
    gint64 played_at[SOUND_KINDS];
    Clip clips[SOUND_KINDS];
    GMutex lock; // For the channels, which SDL's thread reads.
    Channel channels[CHANNELS];
    int next_channel;
} mixer;

static void SDLCALL mix(void *unused, Uint8 *stream, int length)
{
    Sint16 *out = (Sint16 *)(void *)stream;
    g_mutex_lock(&mixer.lock);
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
    g_mutex_unlock(&mixer.lock);
}

static SDL_AudioDeviceID open_device(void)
{
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = mix};
    if (!sdl_start(SDL_INIT_AUDIO))
        return 0;
    // Each start lists the devices again, in a queue that is read only while a pad is in use.
    SDL_FlushEvents(SDL_AUDIODEVICEADDED, SDL_AUDIODEVICEREMOVED);
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device)
        SDL_PauseAudioDevice(device, 0);
    else
        sdl_stop(SDL_INIT_AUDIO);
    return device;
}

// On a thread of its own, since either request can take a tenth of a second.
static void serve_request(gpointer request, gpointer unused)
{
    static SDL_AudioDeviceID device;
    static gint64 retry_at;
    if (*(const bool *)request && g_get_monotonic_time() >= retry_at) {
        device = open_device();
        retry_at = device ? 0 : g_get_monotonic_time() + RETRY_US;
    } else if (device) {
        // A paused device keeps a thread awake, and so does SDL's watch for new ones.
        SDL_CloseAudioDevice(device);
        sdl_stop(SDL_INIT_AUDIO);
        device = 0;
    }
}

static void want_device(bool wanted)
{
    static bool requests[] = {false, true};
    if (wanted == mixer.wanted)
        return;
    if (!mixer.worker)
        mixer.worker = g_thread_pool_new(serve_request, NULL, 1, TRUE, NULL);
    mixer.wanted = wanted;
    g_thread_pool_push(mixer.worker, &requests[wanted], NULL);
}

static void fall_silent(gpointer unused)
{
    mixer.close_source = 0;
    want_device(false);
    g_mutex_lock(&mixer.lock);
    memset(mixer.channels, 0, sizeof mixer.channels);
    g_mutex_unlock(&mixer.lock);
    for (Clip *clip = mixer.clips; clip < mixer.clips + SOUND_KINDS; clip++)
        g_clear_pointer(&clip->samples, g_free);
}

static void close_later(void)
{
    g_clear_handle_id(&mixer.close_source, g_source_remove);
    if (mixer.wanted && !mixer.held)
        mixer.close_source = g_timeout_add_once(LINGER_MS, fall_silent, NULL);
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
    if (gain == 0 || now - mixer.played_at[sound] < REPEAT_US)
        return;
    mixer.played_at[sound] = now;
    if (!mixer.clips[sound].samples)
        mixer.clips[sound] = synth_render(sound);
    g_mutex_lock(&mixer.lock);
    mixer.channels[mixer.next_channel] = (Channel){.clip = &mixer.clips[sound],
                                                   .speed = synth_step_ratio(step),
                                                   .left = (float)(gain * (1.4 - pan * 0.6)),
                                                   .right = (float)(gain * (1.4 + pan * 0.6))};
    g_mutex_unlock(&mixer.lock);
    want_device(true);
    mixer.next_channel = (mixer.next_channel + 1) % CHANNELS;
    close_later();
}

void sound_play(Settings *settings, Sound sound)
{
    sound_play_at(settings, sound, 0, 0);
}

void sound_hold(Settings *settings, bool held)
{
    mixer.held = held && loudness(settings) > 0;
    want_device(mixer.wanted || mixer.held);
    close_later();
}
