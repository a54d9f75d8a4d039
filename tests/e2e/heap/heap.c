#include "e2e/heap/heap.h"

#include <glib/gstdio.h>

#include "e2e/e2e.h"

void heap_watch(void)
{
    g_autofree char *modules = program_path("tests/e2e/heap");
    e2e_setenv("GIO_EXTRA_MODULES", modules);
    e2e_setenv("G_SLICE", "always-malloc");
}

int heap_kilobytes(void)
{
    g_autofree char *path = e2e_home_path("heap");
    g_autofree char *text = NULL;
    g_remove(path);
    E2E_WAIT_UNTIL(g_file_get_contents(path, &text, NULL, NULL));
    int kilobytes = (int)g_ascii_strtoll(text, NULL, 10);
    g_assert_cmpint(kilobytes, >, 0);
    return kilobytes;
}
