#include "app/shell/heap.h"

#include <glib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#if defined(__ELF__) && defined(__GLIBC__)
// Before 2.76, GLib keeps freed objects in slabs of its own, where trimming cannot reach them.
static void turn_off_slabs(void)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    g_slice_set_config(G_SLICE_CONFIG_ALWAYS_MALLOC, TRUE);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

// main() would be too late, since GLib's own constructors make the first slab.
static void (*const before_libraries_start)(void)
    __attribute__((section(".preinit_array"), used)) = turn_off_slabs;
#endif

void heap_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
