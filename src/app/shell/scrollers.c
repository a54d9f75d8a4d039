#include "app/shell/scrollers.h"

#include "app/shell/widget-hooks.h"

static void on_unrealized(GtkWidget *widget)
{
    if (GTK_IS_SCROLLED_WINDOW(widget))
        g_signal_handlers_disconnect_by_data(gtk_widget_get_settings(widget), widget);
}

void scrollers_guard(void)
{
    widget_hooks_add("unrealize", on_unrealized);
}
