// Makes each sound from a few struck and plucked tones.
#pragma once

#include "app/arcade/sound/sound.h"

enum { SYNTH_RATE = 44100 };

typedef struct {
    float *samples; // Mono, within -1 to 1. The caller frees them with g_free().
    int count;
} Clip;

Clip synth_render(Sound sound);
// How much faster a clip is played to raise it by `step` notes of the pentatonic scale.
double synth_step_ratio(int step);
