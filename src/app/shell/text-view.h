// A text view that avoids two leaks in GTK. A buffer in which text was once selected is never
// freed, so buffers are used again. And GTK 4.8 loses a line's layout when an arrow key would take
// the cursor past either end of the text.
#pragma once

#include <gtk/gtk.h>

// The buffer outlives the view, so disconnect from it before the next view is made.
GtkWidget *text_view_new(void);
