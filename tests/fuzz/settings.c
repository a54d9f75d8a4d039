// The settings of an arcade run, then, after a NUL, the inputs that a replay could hold.
#include <string.h>

#include "breakout/breakout.h"
#include "fuzz/fuzz.h"
#include "snake/snake.h"

enum { TICKS_AN_INPUT = 8, MAX_INPUTS = 64 };

static void play(const Sim *sim, const char *settings, const uint8_t *inputs, size_t size)
{
    g_autofree void *state = g_malloc0(sim->state_size);
    Error error;
    if (!sim->init(state, settings, 1, &error))
        return;
    size_t ticks = MIN(size / sizeof(SimInput), MAX_INPUTS) * TICKS_AN_INPUT;
    for (size_t tick = 0; tick < ticks && sim->status(state).outcome == SIM_PLAYING; tick++) {
        SimInput input;
        memcpy(&input, inputs + tick / TICKS_AN_INPUT * sizeof input, sizeof input);
        sim->tick(state, input, NULL);
    }
    sim->hash(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *settings = fuzz_text(data, size);
    size_t used = strlen(settings);
    play(&snake_sim, settings, data + used, size - used);
    play(&breakout_sim, settings, data + used, size - used);
    return 0;
}
