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

void heap_configure(void)
{
#ifdef __GLIBC__
    // glibc would raise this limit to the largest picture freed so far. Pictures would then stretch
    // the heap, and each small block that outlives its screen would hold a page of the extra room.
    enum { SMALLEST_MAPPED_BYTES = 64 * 1024 };
    mallopt(M_MMAP_THRESHOLD, SMALLEST_MAPPED_BYTES);
    // Each passing thread would leave an arena behind, whose end trimming does not reach.
    mallopt(M_ARENA_MAX, 1);
#endif
}

void heap_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
