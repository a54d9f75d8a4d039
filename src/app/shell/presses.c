#include "app/shell/presses.h"

#include <gtk/gtk.h>

static gboolean on_unmapped(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer unused)
{
    g_autoptr(GListModel) controllers =
        gtk_widget_observe_controllers(g_value_get_object(&values[0]));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_reset(GTK_EVENT_CONTROLLER(controller));
    }
    return TRUE;
}

void presses_guard(void)
{
    g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, on_unmapped, NULL,
                               NULL);
}
