#include "app/shell/hidden-focus.h"

#include <gtk/gtk.h>

static gboolean on_unmapped(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (!gtk_widget_is_focus(widget) || gtk_widget_is_visible(widget))
        return TRUE;
    GtkRoot *window = gtk_widget_get_root(widget);
    if (gtk_widget_get_visible(GTK_WIDGET(window)))
        gtk_root_set_focus(window, NULL);
    return TRUE;
}

void hidden_focus_guard(void)
{
    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, on_unmapped, NULL,
                               NULL);
}
