#include "arcade/stepper.h"

enum { USUAL_FRAME_US = 16667 };

int stepper_advance(Stepper *stepper, int64_t now_us, int tick_us)
{
    int64_t passed = stepper->running && now_us > stepper->last_us ? now_us - stepper->last_us : 0;
    stepper->running = true;
    stepper->last_us = now_us;
    stepper->owed_us += passed > STEPPER_STALL_US ? USUAL_FRAME_US : passed;
    int ticks = (int)(stepper->owed_us / tick_us);
    stepper->owed_us %= tick_us;
    return ticks;
}

void stepper_pause(Stepper *stepper)
{
    stepper->running = false;
}

double stepper_phase(const Stepper *stepper, int tick_us)
{
    return stepper->owed_us < tick_us ? (double)stepper->owed_us / tick_us : 1;
}
