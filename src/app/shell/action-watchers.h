// Each time a new page uses an action, GTK adds the window to the application's watchers of that
// action again, and never removes it.
#pragma once

#include <gtk/gtk.h>

// Call it on each change of page. It removes more such entries than a page adds, for the actions of
// the application, the window and its header bars. The window must be one that can always be
// closed, hidden and resized.
void action_watchers_trim(GtkWindow *window);
