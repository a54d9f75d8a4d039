#include "app/shell/presses.h"

#include "app/shell/widget-hooks.h"

static void on_unmapped(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_reset(GTK_EVENT_CONTROLLER(controller));
    }
}

void presses_guard(void)
{
    widget_hooks_add("unmap", on_unmapped);
}
