#include "app/shell/tidying.h"

#include "app/shell/font-caches.h"
#include "app/shell/heap.h"
#include "app/shell/theme.h"

// Time for the next frame, and for the accessibility bus to take the news of what has closed.
enum { PAUSE_MS = 500 };

static guint timer;

static gboolean tidy(gpointer store)
{
    timer = 0;
    store_release_cache(store);
    font_caches_release();
    theme_pack();
    heap_trim();
    return G_SOURCE_REMOVE;
}

void tidying_start(Store *store)
{
    tidying_cancel();
    timer = g_timeout_add_full(G_PRIORITY_LOW, PAUSE_MS, tidy, store, NULL);
}

void tidying_cancel(void)
{
    g_clear_handle_id(&timer, g_source_remove);
}
