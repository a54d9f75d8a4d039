// Synthesised sounds for all four games. The sound device is opened on demand and closed again
// after a silence. Having none is not an error.
#pragma once

#include "app/shell/settings.h"

typedef enum {
    SOUND_STONE,
    SOUND_PIECE,
    SOUND_CAPTURE,
    SOUND_CHECK,
    SOUND_REFUSAL,
    SOUND_WIN,
    SOUND_LOSS,
    SOUND_COUNT_IN,
    SOUND_TURN,
    SOUND_EAT,
    SOUND_PORTAL,
    SOUND_CRASH,
    SOUND_PADDLE,
    SOUND_BOUNCE,
    SOUND_DENT,
    SOUND_BREAK,
    SOUND_BLAST,
    SOUND_BONUS,
    SOUND_PENALTY,
    SOUND_SHOT,
    SOUND_ROCKET,
    SOUND_KINDS,
} Sound;

extern const FlagSetting sound_muted_setting;
extern const NumberSetting sound_volume_setting;

void sound_play(Settings *settings, Sound sound);
// `step` raises it along a pentatonic scale, and `pan` places it from left (-1) to right (1).
void sound_play_at(Settings *settings, Sound sound, int step, double pan);
// While held, the device stays open, so that opening it never costs a game a frame.
void sound_hold(Settings *settings, bool held);
