// Moves to and fro through a replay.
#pragma once

#include "arcade/replay.h"

enum { PLAYBACK_BOOKMARKS = 32 };

typedef struct {
    const Replay *replay;
    void *state;
    int tick;
    // Copies of the state at even distances, left on the way, so that seeking back is quick.
    void *bookmarks[PLAYBACK_BOOKMARKS];
} Playback;

// The replay must outlive the playback. NULL if its settings are bad.
Playback *playback_new(const Replay *replay);
void playback_free(Playback *playback);
bool playback_at_end(const Playback *playback);
// Does nothing at the end. `events`, which may be NULL, is emptied first.
void playback_tick(Playback *playback, SimEvents *events);
void playback_seek(Playback *playback, int tick);
