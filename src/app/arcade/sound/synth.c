#include "app/arcade/sound/synth.h"

#include <math.h>

#include "base/rng.h"

enum { MAX_NOTES = 6, PARTIALS = 3, ATTACK_SAMPLES = 40 };

typedef enum { SILENCE, WOOD, STRING, BELL, DRUM, BREATH } Voice;

// Higher partials die sooner. The ratios are those of a bar, a string, a bell and a membrane.
static const struct {
    double ratios[PARTIALS];
    double levels[PARTIALS];
    double noise;
    double noise_decay; // Relative to the note's own.
} voices[] = {
    [WOOD] = {{1, 2.76, 5.4}, {0.6, 0.25, 0.1}, 0.5, 6},
    [STRING] = {{1, 2, 3}, {0.55, 0.3, 0.15}, 0.1, 30},
    [BELL] = {{1, 2.4, 4.1}, {0.6, 0.25, 0.12}, 0, 1},
    [DRUM] = {{1, 1.59, 2.14}, {0.7, 0.2, 0.1}, 0.9, 1.2},
    [BREATH] = {{1, 2, 3}, {0.35, 0.04, 0}, 0.4, 1},
};

typedef struct {
    Voice voice;
    double start; // In seconds, as is the length.
    double length;
    double hertz;
    double level;
    double glide; // Octaves over its length.
} Note;

static const Note scores[SOUND_KINDS][MAX_NOTES] = {
    [SOUND_STONE] = {{WOOD, 0, 0.05, 1900, 0.55, 0}, {WOOD, 0, 0.13, 410, 0.4, 0}},
    [SOUND_PIECE] = {{WOOD, 0, 0.07, 760, 0.5, 0}, {WOOD, 0, 0.16, 250, 0.45, 0}},
    [SOUND_CAPTURE] = {{WOOD, 0, 0.06, 1250, 0.6, 0},
                       {WOOD, 0.06, 0.08, 700, 0.45, 0},
                       {DRUM, 0.06, 0.22, 170, 0.4, 0}},
    [SOUND_CHECK] = {{WOOD, 0, 0.07, 760, 0.4, 0},
                     {BELL, 0.02, 0.6, 587, 0.3, 0},
                     {BELL, 0.14, 0.7, 784, 0.3, 0}},
    [SOUND_REFUSAL] = {{STRING, 0, 0.14, 196, 0.4, 0}, {STRING, 0.1, 0.2, 165, 0.4, 0}},
    [SOUND_WIN] = {{STRING, 0, 0.6, 392, 0.3, 0},
                   {STRING, 0.1, 0.6, 440, 0.3, 0},
                   {STRING, 0.2, 0.6, 587, 0.3, 0},
                   {STRING, 0.3, 0.7, 659, 0.3, 0},
                   {STRING, 0.44, 1.2, 784, 0.3, 0},
                   {BELL, 0.44, 1.3, 1568, 0.12, 0}},
    [SOUND_LOSS] = {{STRING, 0, 0.6, 330, 0.35, 0},
                    {STRING, 0.2, 0.6, 294, 0.35, 0},
                    {STRING, 0.4, 1.1, 220, 0.35, -0.05},
                    {BELL, 0.4, 1.3, 110, 0.25, 0}},
    [SOUND_COUNT_IN] = {{WOOD, 0, 0.14, 880, 0.4, 0}},
    [SOUND_TURN] = {{WOOD, 0, 0.04, 520, 0.1, 0}},
    [SOUND_EAT] = {{STRING, 0, 0.3, 392, 0.4, 0}, {BELL, 0.05, 0.25, 784, 0.18, 0}},
    [SOUND_PORTAL] = {{BELL, 0, 0.35, 330, 0.35, 1.6}},
    [SOUND_CRASH] = {{DRUM, 0, 0.5, 130, 0.7, -1}},
    [SOUND_PADDLE] = {{WOOD, 0, 0.15, 294, 0.55, 0}},
    [SOUND_BOUNCE] = {{WOOD, 0, 0.06, 440, 0.22, 0}},
    [SOUND_DENT] = {{BELL, 0, 0.12, 1175, 0.25, 0}},
    [SOUND_BREAK] = {{STRING, 0, 0.35, 392, 0.35, 0}, {WOOD, 0, 0.04, 1568, 0.15, 0}},
    [SOUND_BLAST] = {{DRUM, 0, 0.45, 90, 0.55, -0.8}},
    [SOUND_BONUS] = {{BELL, 0, 0.25, 784, 0.25, 0}, {BELL, 0.07, 0.4, 1175, 0.25, 0}},
    [SOUND_PENALTY] = {{STRING, 0, 0.4, 262, 0.45, -0.9}},
    [SOUND_SHOT] = {{STRING, 0, 0.1, 1100, 0.18, -1.5}},
    [SOUND_ROCKET] = {{BREATH, 0, 0.8, 700, 0.4, 1.6}},
};

static void add_note(float *samples, const Note *note, Rng *rng)
{
    const double fall = 6; // To a four-hundredth by the end.
    int count = (int)(note->length * SYNTH_RATE);
    double smoothing = MIN(1, note->hertz / 1500); // Low notes have dull noise.
    double phase = 0;
    double noise = 0;
    for (int i = 0; i < count; i++) {
        double along = (double)i / count;
        phase += 2 * G_PI * note->hertz * exp2(note->glide * along) / SYNTH_RATE;
        noise += (2 * rng_unit(rng) - 1 - noise) * smoothing;
        double value = noise * voices[note->voice].noise *
                       exp(-fall * along * voices[note->voice].noise_decay);
        for (int p = 0; p < PARTIALS; p++)
            value += voices[note->voice].levels[p] * sin(phase * voices[note->voice].ratios[p]) *
                     exp(-fall * along * (1 + p * 0.7));
        samples[i] += (float)(value * note->level * MIN(1, (double)i / ATTACK_SAMPLES));
    }
}

Clip synth_render(Sound sound)
{
    const Note *notes = scores[sound];
    double length = 0;
    for (int i = 0; i < MAX_NOTES; i++)
        length = MAX(length, notes[i].start + notes[i].length);
    Clip clip = {.count = (int)(length * SYNTH_RATE) + 2};
    clip.samples = g_new0(float, clip.count);
    Rng rng = rng_from_seed(sound);
    for (int i = 0; i < MAX_NOTES && notes[i].voice != SILENCE; i++)
        add_note(clip.samples + (int)(notes[i].start * SYNTH_RATE), &notes[i], &rng);
    return clip;
}

double synth_step_ratio(int step)
{
    static const int semitones[] = {0, 2, 4, 7, 9};
    step = CLAMP(step, 0, 10);
    int above = step / 5 * 12 + semitones[step % 5];
    return exp2(above / 12.0);
}
