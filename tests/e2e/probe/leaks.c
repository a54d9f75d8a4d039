#include "e2e/probe/leaks.h"

#include "e2e/e2e.h"
#include "e2e/probe/probe.h"

// Caches fill and drain for a while, but a leak grows on every visit.
void expect_no_leak(const Screen *screen, void (*go_there)(const Screen *screen))
{
    go_there(screen);
    int heap = probe_heap_kilobytes();
    int objects = probe_live_objects();
    int animations = probe_live_animations();
    for (int i = 0; i < MOST_VISITS; i++) {
        go_there(screen);
        int more_heap = probe_heap_kilobytes() - heap;
        int more_objects = probe_live_objects() - objects;
        g_test_message("%s: %+d KB, %+d objects", screen->landmark, more_heap, more_objects);
        if (more_heap <= SLACK_KILOBYTES && more_objects <= 0 &&
            probe_live_animations() <= animations)
            return;
        heap += more_heap;
        objects += more_objects;
    }
    e2e_fail("Each visit to %s leaks", screen->button ? screen->button : screen->item);
}
