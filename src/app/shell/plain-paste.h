// GTK's own paste into a text view leaks a text buffer, unless the text came from another view.
#pragma once

#include <gtk/gtk.h>

// From now on the view reads the clipboard as plain text.
void plain_paste_install(GtkTextView *view);
