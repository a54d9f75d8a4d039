#include "app/shell/closing-windows.h"

#include <gtk/gtk.h>

#include "app/hidden-windows.h"

enum { POLL_MS = 100 };

static bool pointer_is_grabbed(void)
{
    GdkDisplay *display = gdk_display_get_default();
    GdkSeat *seat = gdk_display_get_default_seat(display);
    GdkDevice *pointer = seat ? gdk_seat_get_pointer(seat) : NULL;
    return pointer && gdk_display_device_is_grabbed(display, pointer);
}

static gboolean close_once_released(gpointer window)
{
    if (pointer_is_grabbed())
        return G_SOURCE_CONTINUE;
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

static gboolean on_close_request(GtkWindow *window)
{
    if (!gtk_window_get_transient_for(window) || !pointer_is_grabbed())
        return FALSE;
    gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
    hidden_windows_keep_addressable();
    g_timeout_add_full(G_PRIORITY_DEFAULT, POLL_MS, close_once_released, g_object_ref(window),
                       g_object_unref);
    return TRUE;
}

static void forget_parent(GtkWindow *window)
{
    gtk_window_set_transient_for(window, NULL);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
        g_signal_connect_after(window, "unrealize", G_CALLBACK(forget_parent), NULL);
    }
}

void closing_windows_guard(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
