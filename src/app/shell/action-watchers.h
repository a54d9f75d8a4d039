// Each time a new page uses an action, GTK adds the window to the application's watchers of that
// action again, and never removes it.
#pragma once

#include <gtk/gtk.h>

// Removes one such entry for each of the application's actions and the window's own. The window
// must be one that can always be closed, hidden and resized.
void action_watchers_trim(GtkWindow *window);
