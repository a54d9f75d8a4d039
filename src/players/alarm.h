// A timer on the thread-default main context that can be set again and again.
#pragma once

#include <glib.h>

#include "tabletop/clocks.h"

typedef struct Alarm Alarm;

Millis alarm_now(void);
// Starts unset. `ring` may set or free the alarm.
Alarm *alarm_new(void (*ring)(void *data), void *data);
void alarm_free(Alarm *alarm);
// Rings once at `time`, or as soon as the loop runs if that has passed. MILLIS_NEVER unsets it.
void alarm_set(Alarm *alarm, Millis time);
Millis alarm_time(const Alarm *alarm);
