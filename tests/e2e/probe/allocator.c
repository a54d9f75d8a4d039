#include "e2e/probe/allocator.h"

#include <gtk/gtk.h>
#include <malloc.h>
#include <pthread.h>

enum { CHURNED_OBJECTS = 50000, DRAWN_CHARACTERS = 2000, FIRST_HAN_CHARACTER = 0x4E00 };
enum { SMALL_BLOCKS = 64, SMALL_BLOCK_BYTES = 100 };
enum { PICTURES = 16, PICTURE_SIDE = 800, THREADS = 12 };

// Only under AddressSanitizer, which has its own allocator.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

bool allocator_is_sanitized(void)
{
    return __sanitizer_get_current_allocated_bytes;
}

static size_t allocated_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return allocator_is_sanitized() ? __sanitizer_get_current_allocated_bytes()
                                    : heap.uordblks + heap.hblkhd;
}

void allocator_report_heap(GString *answer)
{
    // So that resident memory, read next, does not depend on what was drawn last.
    malloc_trim(0);
    g_string_printf(answer, "%zu", allocated_bytes() / 1024);
}

void allocator_report_tunables(GString *answer)
{
    const char *tunables = g_getenv("GLIBC_TUNABLES");
    g_string_assign(answer, tunables ? tunables : "");
}

void allocator_report_churn(GString *answer)
{
    gssize before = (gssize)allocated_bytes();
    GSList *objects = NULL;
    for (int i = 0; i < CHURNED_OBJECTS; i++)
        objects = g_slist_prepend(objects, g_cancellable_new());
    g_slist_free_full(objects, g_object_unref);
    g_string_printf(answer, "%zd", ((gssize)allocated_bytes() - before) / 1024);
}

// Blocks in the thread's cache count as in use, and those in fast bins are counted apart.
void allocator_report_unmerged(GString *answer)
{
    char *blocks[SMALL_BLOCKS];
    gssize unmerged = 0;
    for (int i = 0; i < SMALL_BLOCKS; i++) {
        blocks[i] = g_malloc(SMALL_BLOCK_BYTES);
        unmerged += (gssize)(malloc_usable_size(blocks[i]) + sizeof(size_t));
    }
    unmerged -= (gssize)mallinfo2().uordblks;
    for (int i = 0; i < SMALL_BLOCKS; i++)
        g_free(blocks[i]);
    struct mallinfo2 heap = mallinfo2();
    g_string_printf(answer, "%zd", unmerged + (gssize)(heap.uordblks + heap.fsmblks));
}

static void report_stretch_since(size_t size, GString *answer)
{
    g_string_printf(answer, "%zd", ((gssize)mallinfo2().arena - (gssize)size) / 1024);
}

static cairo_surface_t *picture_new(int side)
{
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
}

void allocator_report_pictures(GString *answer)
{
    // Left to itself, glibc keeps in the heap whatever is smaller than a block it has freed.
    cairo_surface_destroy(picture_new(2 * PICTURE_SIDE));
    size_t size = mallinfo2().arena;
    g_autoptr(GPtrArray) pictures =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    for (int i = 0; i < PICTURES; i++)
        g_ptr_array_add(pictures, picture_new(PICTURE_SIDE));
    report_stretch_since(size, answer);
}

void allocator_draw_characters(GString *answer)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (gunichar i = 0; i < DRAWN_CHARACTERS; i++)
        g_string_append_unichar(text, FIRST_HAN_CHARACTER + i);
    cairo_surface_t *surface = picture_new(PICTURE_SIDE);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    // A size that no screen uses, since a font that is still in use keeps its glyphs.
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 12.3px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, PICTURE_SIDE * PANGO_SCALE);
    pango_layout_set_text(layout, text->str, -1);
    pango_cairo_show_layout(cr, layout);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static gpointer allocate_with_the_others(gpointer barrier)
{
    char *block = g_strdup("A thread's first block");
    pthread_barrier_wait(barrier);
    return block;
}

void allocator_report_threads(GString *answer)
{
    size_t size = mallinfo2().arena;
    pthread_barrier_t barrier;
    pthread_barrier_init(&barrier, NULL, THREADS);
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("probe", allocate_with_the_others, &barrier);
    for (int i = 0; i < THREADS; i++)
        g_free(g_thread_join(threads[i]));
    pthread_barrier_destroy(&barrier);
    report_stretch_since(size, answer);
}
