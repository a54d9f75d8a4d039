#include "app/shell/selection.h"

#include <gtk/gtk.h>

enum { PAST_SERVER_TICK_MICROSECONDS = 1500 };

static void hold_if_given_up(GdkClipboard *selection)
{
    if (!gdk_clipboard_is_local(selection) || gdk_clipboard_get_content(selection))
        return;
    // GDK ignores the news of the loss only if that is older than the claim, in milliseconds.
    gdk_display_sync(gdk_clipboard_get_display(selection));
    g_usleep(PAST_SERVER_TICK_MICROSECONDS);
    g_autoptr(GdkContentProvider) nothing = gdk_content_provider_new_union(NULL, 0);
    gdk_clipboard_set_content(selection, nothing);
}

void selection_guard(void)
{
    GdkDisplay *display = gdk_display_get_default();
    if (g_str_equal(G_OBJECT_TYPE_NAME(display), "GdkX11Display"))
        g_signal_connect(gdk_display_get_primary_clipboard(display), "changed",
                         G_CALLBACK(hold_if_given_up), NULL);
}
