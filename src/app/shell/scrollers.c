#include "app/shell/scrollers.h"

#include <gtk/gtk.h>

static gboolean on_unrealized(GSignalInvocationHint *hint, guint count, const GValue *values,
                              gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_SCROLLED_WINDOW(widget))
        g_signal_handlers_disconnect_by_data(gtk_widget_get_settings(widget), widget);
    return TRUE;
}

void scrollers_guard(void)
{
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, on_unrealized,
                               NULL, NULL);
}
