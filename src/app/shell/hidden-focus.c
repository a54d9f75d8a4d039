#include "app/shell/hidden-focus.h"

#include "app/shell/widget-hooks.h"

static void on_unmapped(GtkWidget *widget)
{
    if (!gtk_widget_is_focus(widget) || gtk_widget_is_visible(widget))
        return;
    GtkRoot *window = gtk_widget_get_root(widget);
    if (gtk_widget_get_visible(GTK_WIDGET(window)))
        gtk_root_set_focus(window, NULL);
}

void hidden_focus_guard(void)
{
    widget_hooks_add("unmap", on_unmapped);
}
