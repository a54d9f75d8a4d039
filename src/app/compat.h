// The only callers of what later releases of GTK and libadwaita deprecate.
#pragma once

#include <adwaita.h>
#include <stdbool.h>

// A dialog's callback runs only when the user confirms, and only if `owner` is still in the window.
typedef void (*FileChosen)(GtkWidget *owner, GFile *file);
typedef void (*Confirmed)(GtkWidget *owner);

// With `several`, `chosen` runs once for each file.
void compat_choose_files(gpointer owner, const char *title, bool several, FileChosen chosen);
void compat_choose_folder(gpointer owner, const char *title, FileChosen chosen);
void compat_choose_save_file(gpointer owner, const char *title, const char *name,
                             FileChosen chosen);

void compat_show_message(gpointer owner, const char *heading, const char *body);
void compat_confirm(gpointer owner, const char *heading, const char *body, const char *action,
                    bool destructive, Confirmed confirmed);
// A question with a widget under its heading.
void compat_ask(gpointer owner, const char *heading, GtkWidget *form, const char *action,
                Confirmed confirmed);

void compat_load_css(GtkCssProvider *provider, const char *css);
// The widget's text colour.
GdkRGBA compat_text_colour(GtkWidget *widget);
