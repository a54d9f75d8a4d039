// A modal window with a header bar. Escape closes it.
#pragma once

#include "app/shell/context.h"

GtkWindow *sheet_new(Context *context, const char *title, GtkWidget *header, GtkWidget *content);
// Shows the usual kind, whose content scrolls under its title.
GtkWindow *sheet_present(Context *context, const char *title, GtkWidget *content);
// Puts the sheet's main button in its header; Enter presses it.
void sheet_set_main_button(GtkWindow *sheet, GtkWidget *button);
