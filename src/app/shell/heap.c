#include "app/shell/heap.h"

#include <glib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#if defined(__linux__) && defined(__GLIBC__)
#include <sys/auxv.h>
#include <unistd.h>

#define TUNABLES "GLIBC_TUNABLES"
#define NO_THREAD_CACHE "glibc.malloc.tcache_count=0"

enum { MOST_VARIABLES = 4096 };

// That cache hands out the block freed last, wherever it lies, so lasting blocks drift over all the
// room that any page has used. Only the environment at the start of a process can turn it off.
static void start_again_without_thread_cache(char **argv, char **environment)
{
    // A privileged program is not shown the variable, and would start again for ever.
    if (getauxval(AT_SECURE))
        return;
    char *variables[MOST_VARIABLES] = {TUNABLES "=" NO_THREAD_CACHE};
    for (int i = 0; environment[i]; i++) {
        if (i + 2 >= MOST_VARIABLES || g_str_has_prefix(environment[i], TUNABLES "="))
            return;
        variables[i + 1] = environment[i];
    }
    execve(GSIZE_TO_POINTER(getauxval(AT_EXECFN)), argv, variables);
}

static void prepare_allocators(int argc, char **argv, char **environment)
{
    start_again_without_thread_cache(argv, environment);
    // Before 2.76, GLib keeps freed objects in slabs of its own, where trimming cannot reach them.
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    g_slice_set_config(G_SLICE_CONFIG_ALWAYS_MALLOC, TRUE);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

// main() would be too late, since GLib's own constructors make the first slab.
static void (*const before_libraries_start)(int argc, char **argv, char **environment)
    __attribute__((section(".preinit_array"), used)) = prepare_allocators;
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
    // Fast bins scatter blocks as the thread cache does.
    mallopt(M_MXFAST, 0);
#endif
#ifdef TUNABLES
    // Engines and browsers would inherit it.
    if (g_strcmp0(g_getenv(TUNABLES), NO_THREAD_CACHE) == 0)
        g_unsetenv(TUNABLES);
#endif
}

size_t heap_in_use(void)
{
#ifdef __GLIBC__
    return mallinfo2().uordblks;
#else
    return 0;
#endif
}

void heap_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
