#include "app/hidden-windows.h"

#include <gtk/gtk.h>

void hidden_windows_keep_addressable(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(window))
            continue;
        // GTK gives a widget an address in order to announce this change.
        gboolean focusable = gtk_widget_get_focusable(window);
        gtk_widget_set_focusable(window, !focusable);
        gtk_widget_set_focusable(window, focusable);
    }
}
