#include "players/alarm.h"

struct Alarm {
    GSource source;
    Millis time;
    void (*ring)(void *data);
    void *data;
};

Millis alarm_now(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    Alarm *alarm = (Alarm *)source;
    // An earlier source in the same round of the loop may have moved it.
    if (alarm_now() >= alarm->time) {
        alarm_set(alarm, MILLIS_NEVER);
        alarm->ring(alarm->data);
    }
    return G_SOURCE_CONTINUE;
}

Alarm *alarm_new(void (*ring)(void *data), void *data)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    Alarm *alarm = (Alarm *)g_source_new(&functions, sizeof *alarm);
    alarm->time = MILLIS_NEVER;
    alarm->ring = ring;
    alarm->data = data;
    g_source_attach(&alarm->source, g_main_context_get_thread_default());
    return alarm;
}

void alarm_free(Alarm *alarm)
{
    g_source_destroy(&alarm->source);
    g_source_unref(&alarm->source);
}

void alarm_set(Alarm *alarm, Millis time)
{
    alarm->time = time;
    g_source_set_ready_time(&alarm->source,
                            time == MILLIS_NEVER ? -1 : time * G_TIME_SPAN_MILLISECOND);
}

Millis alarm_time(const Alarm *alarm)
{
    return alarm->time;
}
