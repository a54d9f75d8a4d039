#include "e2e/probe/allocator.h"

#include <gtk/gtk.h>
#include <malloc.h>
#include <pthread.h>

enum { UNUSED_FONTS_KEPT = 256, CHURNED_OBJECTS = 50000 };
enum { PICTURES = 16, PICTURE_SIDE = 800, THREADS = 12 };

// Only under AddressSanitizer, which has its own allocator.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

bool allocator_is_sanitized(void)
{
    return __sanitizer_get_current_allocated_bytes;
}

// Cairo keeps the glyphs of the last 256 fonts that fell out of use, and an animation that scales
// text uses a font a frame. Fonts without glyphs push those out. A leaked font stays.
static void flush_unused_fonts(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    for (int size = 1; size <= UNUSED_FONTS_KEPT; size++) {
        cairo_t *cr = cairo_create(surface);
        cairo_set_font_size(cr, size);
        cairo_get_scaled_font(cr);
        cairo_destroy(cr);
    }
    cairo_surface_destroy(surface);
}

// Each takes a megabyte for good, when a screen first shows Chinese in that weight.
static void load_chinese_fonts(void)
{
    g_autoptr(GtkWidget) label = g_object_ref_sink(gtk_label_new(NULL));
    gtk_label_set_markup(GTK_LABEL(label), "茶<b>茶</b>");
    pango_layout_get_size(gtk_label_get_layout(GTK_LABEL(label)), &(int){0}, NULL);
}

static size_t allocated_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return allocator_is_sanitized() ? __sanitizer_get_current_allocated_bytes()
                                    : heap.uordblks + heap.hblkhd;
}

void allocator_report_heap(GString *answer)
{
    load_chinese_fonts();
    flush_unused_fonts();
    // So that resident memory, read next, does not depend on what was drawn last.
    malloc_trim(0);
    g_string_printf(answer, "%zu", allocated_bytes() / 1024);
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
