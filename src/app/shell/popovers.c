#include "app/shell/popovers.h"

#include <gtk/gtk.h>

static gboolean on_unmapped(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    if (GTK_IS_POPOVER(widget))
        gtk_widget_set_visible(widget, FALSE);
    return TRUE;
}

void popovers_close_when_unmapped(void)
{
    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, on_unmapped, NULL,
                               NULL);
}
