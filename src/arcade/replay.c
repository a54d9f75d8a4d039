#include "arcade/replay.h"

#include <stdlib.h>

#include "base/mem.h"

Replay *replay_new(const Sim *sim, const char *settings, uint64_t seed)
{
    Replay *replay = mem_alloc(1, sizeof *replay);
    *replay = (Replay){.sim = sim, .settings = mem_copy_string(settings), .seed = seed};
    replay->digest = rng_mix(seed);
    for (const char *at = settings; *at; at++)
        replay->digest = sim_fold(replay->digest, (unsigned char)*at);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    free(replay->settings);
    free(replay->spans);
    free(replay->checks);
    free(replay);
}

// The arrays double whenever their length reaches a power of two.
static void *with_room(void *items, unsigned count, size_t size)
{
    return (count & (count - 1)) == 0 ? mem_resize(items, count ? 2 * count : 1, size) : items;
}

void replay_add_input(Replay *replay, SimInput input, int ticks)
{
    if (replay->span_count == 0 || replay->spans[replay->span_count - 1].input != input) {
        replay->spans = with_room(replay->spans, replay->span_count, sizeof(ReplaySpan));
        replay->spans[replay->span_count++].input = input;
        replay->digest = SIM_FOLD(replay->digest, replay->ticks, input);
    }
    replay->ticks += ticks;
    replay->spans[replay->span_count - 1].end = replay->ticks;
}

void replay_add_check(Replay *replay, uint64_t hash)
{
    replay->checks = with_room(replay->checks, replay->check_count, sizeof hash);
    replay->checks[replay->check_count++] = hash;
}

int replay_span_at(const Replay *replay, int tick)
{
    int low = 0;
    int high = replay->span_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (replay->spans[middle].end <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
