#include "app/arcade/frame-log.h"

#include <glib.h>
#include <stdio.h>
#include <time.h>

void frame_log_count(bool playing)
{
    static int frames;
    static gint64 wall_start;
    static gint64 cpu_start;
    const char *path = g_getenv("TEAHOUSE_FRAME_LOG");
    if (!path || !playing) {
        wall_start = 0;
        return;
    }
    gint64 wall = g_get_monotonic_time();
    frames++;
    if (wall_start && wall - wall_start < G_USEC_PER_SEC)
        return;
    gint64 cpu = (gint64)((double)clock() * G_USEC_PER_SEC / CLOCKS_PER_SEC);
    FILE *log = wall_start ? fopen(path, "a") : NULL;
    if (log) {
        fprintf(log, "%d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", frames, wall - wall_start,
                cpu - cpu_start);
        fclose(log);
    }
    frames = 0;
    wall_start = wall;
    cpu_start = cpu;
}
