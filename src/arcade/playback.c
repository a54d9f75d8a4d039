#include "arcade/playback.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

static int bookmark_distance(const Playback *playback)
{
    return playback->replay->ticks / PLAYBACK_BOOKMARKS + REPLAY_CHECK_INTERVAL;
}

static void leave_bookmark(Playback *playback)
{
    int distance = bookmark_distance(playback);
    void **bookmark = &playback->bookmarks[playback->tick / distance];
    size_t size = playback->replay->sim->state_size;
    if (playback->tick % distance == 0 && !*bookmark)
        *bookmark = memcpy(mem_alloc(1, size), playback->state, size);
}

Playback *playback_new(const Replay *replay)
{
    Playback *playback = mem_alloc(1, sizeof *playback);
    playback->replay = replay;
    playback->state = mem_alloc(1, replay->sim->state_size);
    if (!replay->sim->init(playback->state, replay->settings, replay->seed, NULL)) {
        playback_free(playback);
        return NULL;
    }
    leave_bookmark(playback);
    return playback;
}

void playback_free(Playback *playback)
{
    if (!playback)
        return;
    for (int i = 0; i < PLAYBACK_BOOKMARKS; i++)
        free(playback->bookmarks[i]);
    free(playback->state);
    free(playback);
}

bool playback_at_end(const Playback *playback)
{
    return playback->tick == playback->replay->ticks ||
           playback->replay->sim->status(playback->state).outcome != SIM_PLAYING;
}

void playback_tick(Playback *playback, SimEvents *events)
{
    const Replay *replay = playback->replay;
    if (events)
        events->count = 0;
    if (playback_at_end(playback))
        return;
    SimInput input = replay->spans[replay_span_at(replay, playback->tick++)].input;
    replay->sim->tick(playback->state, input, events);
    leave_bookmark(playback);
}

void playback_seek(Playback *playback, int tick)
{
    tick = sim_clamp(tick, 0, playback->replay->ticks);
    int distance = bookmark_distance(playback);
    int nearest = tick / distance;
    while (!playback->bookmarks[nearest])
        nearest--;
    if (tick < playback->tick || nearest * distance > playback->tick) {
        memcpy(playback->state, playback->bookmarks[nearest], playback->replay->sim->state_size);
        playback->tick = nearest * distance;
    }
    while (playback->tick < tick && !playback_at_end(playback))
        playback_tick(playback, NULL);
}
