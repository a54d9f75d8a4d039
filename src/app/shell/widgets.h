// Small widgets that every page uses, each with a name for screen readers.
#pragma once

#include <adwaita.h>

#include "app/shell/settings.h"

void widget_set_name_for_reader(gpointer widget, const char *name);
// `classes` is a space-separated list of style classes, or NULL. Besides libadwaita's, the style
// sheet has "panel" (a paper card) and "brush" (the calligraphic face).
void widget_add_classes(gpointer widget, const char *classes);
void widget_set_class(gpointer widget, const char *name, bool wanted);
GtkWidget *widget_label(const char *text, const char *classes);
// Starts at the left, and wraps.
GtkWidget *widget_paragraph(const char *text, const char *classes);
GtkWidget *widget_centred_paragraph(const char *text, const char *classes);
GtkWidget *widget_button(const char *label, const char *action, const char *classes);
GtkWidget *widget_icon_button(const char *icon, const char *name, const char *action);
// A box that holds the NULL-terminated children.
GtkWidget *widget_box(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
void widget_set_margins(gpointer widget, int margin);
GtkWidget *widget_scroller(GtkWidget *child);
// Call it before emptying a list view. It goes to the top and cannot scroll until it is laid out
// again, because GTK fails to place a scroll among rows that have no height yet.
void widget_halt_scrolling(gpointer list);
// `keys` is as for gtk_shortcut_trigger_parse_string(). They act while the focus is in `widget`.
void widget_bind_keys(gpointer widget, const char *keys, const char *action);
// Empties a GtkBox, a GtkListBox or a GtkFlowBox.
void widget_remove_children(gpointer container);

// Rows for an AdwPreferencesGroup that show and change a setting, which must be static.
GtkWidget *row_for_flag(Settings *settings, const FlagSetting *setting, const char *title);
GtkWidget *row_for_number(Settings *settings, const NumberSetting *setting, const char *title);
// `labels` are marked N_(), one for each of the setting's names.
GtkWidget *row_for_choice(Settings *settings, const ChoiceSetting *setting, const char *title,
                          const char *const *labels);
// The same with labels that are translated already.
GtkWidget *row_for_choice_list(Settings *settings, const ChoiceSetting *setting, const char *title,
                               GtkStringList *labels);
