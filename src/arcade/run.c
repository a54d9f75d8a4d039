#include "arcade/run.h"

#include <stdlib.h>

#include "base/mem.h"

const char run_mismatch_format[] =
    TRANSLATABLE("This replay is damaged: it does not play as recorded (by tick %d).");

Run *run_new(const Sim *sim, const char *settings, uint64_t seed, Error *error)
{
    Run *run = mem_alloc(1, sizeof *run);
    *run = (Run){replay_new(sim, settings, seed), mem_alloc(1, sim->state_size)};
    if (sim->init(run->state, settings, seed, error))
        return run;
    run_free(run);
    return NULL;
}

void run_free(Run *run)
{
    if (!run)
        return;
    replay_free(run->replay);
    free(run->state);
    free(run);
}

void run_tick(Run *run, SimInput input, SimEvents *events)
{
    Replay *replay = run->replay;
    if (events)
        events->count = 0;
    if (run_status(run).outcome != SIM_PLAYING || replay->ticks == REPLAY_MAX_TICKS)
        return;
    replay->sim->tick(run->state, input, events);
    replay_add_input(replay, input, 1);
    if (replay->ticks % REPLAY_CHECK_INTERVAL == 0)
        replay_add_check(replay, replay->sim->hash(run->state));
}

SimStatus run_status(const Run *run)
{
    return run->replay->sim->status(run->state);
}

const Replay *run_replay(Run *run)
{
    run->replay->score = run_status(run).score;
    run->replay->hash = run->replay->sim->hash(run->state);
    return run->replay;
}

static bool follow(Run *run, const Replay *recorded, int *tick)
{
    const Replay *played = run->replay;
    for (int span = 0; span < recorded->span_count; span++) {
        while (*tick < recorded->spans[span].end) {
            run_tick(run, recorded->spans[span].input, NULL);
            int check = played->check_count - 1;
            if (played->ticks != ++*tick ||
                (check >= 0 && played->checks[check] != recorded->checks[check]))
                return false;
        }
    }
    run_replay(run);
    return played->hash == recorded->hash && played->score == recorded->score;
}

Run *run_from_replay(const Replay *replay, int *bad_tick)
{
    *bad_tick = 0;
    Run *run = run_new(replay->sim, replay->settings, replay->seed, NULL);
    if (run && follow(run, replay, bad_tick))
        return run;
    run_free(run);
    return NULL;
}
