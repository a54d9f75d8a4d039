// Reaches every widget of the program, including those that GTK makes for itself.
#pragma once

#include <gtk/gtk.h>

typedef void (*WidgetHook)(GtkWidget *widget);

// From now on, `hook` runs whenever a widget emits `signal`, which is one of GtkWidget's own.
void widget_hooks_add(const char *signal, WidgetHook hook);
