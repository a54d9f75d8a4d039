// Replay files. Their seal refuses nearly every change, so settings.c covers what lies behind it.
#include "arcade/playback.h"
#include "arcade/replay_text.h"
#include "breakout/breakout.h"
#include "fuzz/fuzz.h"
#include "snake/snake.h"

enum { TICKS_PLAYED = 2000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Sim *const sims[] = {&snake_sim, &breakout_sim, NULL};
    ReplayReader reader = replay_reader((const char *)data, size);
    while (!replay_reader_at_end(&reader)) {
        Replay *replay = replay_read(&reader, sims);
        if (!replay) {
            replay_reader_skip(&reader);
            continue;
        }
        Playback *playback = playback_new(replay);
        if (playback) {
            playback_seek(playback, MIN(replay->ticks, TICKS_PLAYED));
            playback_free(playback);
        }
        replay_free(replay);
    }
    return 0;
}
