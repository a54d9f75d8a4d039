#include "app/shell/widget-hooks.h"

static gboolean run_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer hook)
{
    (*(WidgetHook *)hook)(g_value_get_object(&values[0]));
    return TRUE;
}

void widget_hooks_add(const char *signal, WidgetHook hook)
{
    // Copied, since a data pointer need not be able to hold a function's address.
    g_signal_add_emission_hook(g_signal_lookup(signal, GTK_TYPE_WIDGET), 0, run_hook,
                               g_memdup2(&hook, sizeof hook), g_free);
}
