// A GIO module that, loaded into the window, writes the kilobytes of its heap in use to ~/heap
// whenever that file is missing.
#include <gio/gio.h>
#include <malloc.h>

enum { POLL_MS = 100 };

// Only under AddressSanitizer, which has its own allocator.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static size_t bytes_in_use(void)
{
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static gboolean answer(gpointer unused)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "heap", NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *text = g_strdup_printf("%zu", bytes_in_use() / 1024);
        g_file_set_contents(path, text, -1, NULL);
    }
    return G_SOURCE_CONTINUE;
}

G_MODULE_EXPORT void g_io_module_load(GIOModule *module)
{
    g_type_module_use(G_TYPE_MODULE(module));
    g_timeout_add_full(G_PRIORITY_LOW, POLL_MS, answer, NULL, NULL);
}

G_MODULE_EXPORT void g_io_module_unload(GIOModule *module)
{
}
