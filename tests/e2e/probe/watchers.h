// Counts how often the application lists a window as the watcher of an action. An entry is too
// small to show in the heap's total.
#pragma once

#include <gtk/gtk.h>

// The highest such count among the actions of the window's buttons.
int watchers_most_entries(GtkWindow *window);
