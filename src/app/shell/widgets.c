#include "app/shell/widgets.h"

#include <glib/gi18n.h>

void widget_set_name_for_reader(gpointer widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void widget_add_classes(gpointer widget, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes ? classes : "", " ", -1);
    for (char **name = names; *name; name++)
        gtk_widget_add_css_class(widget, *name);
}

void widget_set_class(gpointer widget, const char *name, bool wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

GtkWidget *widget_label(const char *text, const char *classes)
{
    GtkWidget *label = gtk_label_new(text);
    widget_add_classes(label, classes);
    return label;
}

GtkWidget *widget_paragraph(const char *text, const char *classes)
{
    GtkWidget *label = widget_label(text, classes);
    g_object_set(label, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    return label;
}

GtkWidget *widget_centred_paragraph(const char *text, const char *classes)
{
    GtkWidget *label = widget_paragraph(text, classes);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    return label;
}

GtkWidget *widget_button(const char *label, const char *action, const char *classes)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    widget_add_classes(button, classes);
    return button;
}

GtkWidget *widget_icon_button(const char *icon, const char *name, const char *action)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_set_tooltip_text(button, name);
    widget_set_name_for_reader(button, name);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

GtkWidget *widget_box(GtkOrientation orientation, int spacing, ...)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    va_list children;
    va_start(children, spacing);
    for (GtkWidget *child = va_arg(children, GtkWidget *); child;
         child = va_arg(children, GtkWidget *))
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return box;
}

void widget_set_margins(gpointer widget, int margin)
{
    g_object_set(widget, "margin-top", margin, "margin-bottom", margin, "margin-start", margin,
                 "margin-end", margin, NULL);
}

GtkWidget *widget_scroller(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "child", child, NULL);
}

void widget_halt_scrolling(gpointer list)
{
    GtkAdjustment *range = gtk_scrollable_get_vadjustment(list);
    gtk_adjustment_set_value(range, 0);
    gtk_adjustment_set_upper(range, gtk_adjustment_get_page_size(range));
}

void widget_bind_keys(gpointer widget, const char *keys, const char *action)
{
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action)));
    gtk_widget_add_controller(widget, controller);
}

void widget_remove_children(gpointer container)
{
    if (GTK_IS_FLOW_BOX(container)) {
        for (GtkWidget *child; (child = gtk_widget_get_first_child(container));)
            gtk_flow_box_remove(container, child);
        return;
    }
    if (GTK_IS_LIST_BOX(container)) {
        for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(container, 0));)
            gtk_list_box_remove(container, GTK_WIDGET(row));
        return;
    }
    for (GtkWidget *child; (child = gtk_widget_get_first_child(container));)
        gtk_box_remove(container, child);
}

static void follow_control(gpointer control, const char *signal, GCallback handler,
                           Settings *settings, gconstpointer setting)
{
    g_object_set_data(control, "setting", (gpointer)setting);
    g_signal_connect_object(control, signal, handler, settings, G_CONNECT_SWAPPED);
}

static GtkWidget *row_with_control(const char *title, GtkWidget *control)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    widget_set_name_for_reader(control, title);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
    return row;
}

static void on_flag_changed(Settings *settings, GParamSpec *property, GObject *control)
{
    settings_set_flag(settings, g_object_get_data(control, "setting"),
                      gtk_switch_get_active(GTK_SWITCH(control)));
}

GtkWidget *row_for_flag(Settings *settings, const FlagSetting *setting, const char *title)
{
    GtkWidget *control = gtk_switch_new();
    gtk_switch_set_active(GTK_SWITCH(control), settings_flag(settings, setting));
    follow_control(control, "notify::active", G_CALLBACK(on_flag_changed), settings, setting);
    return row_with_control(title, control);
}

static void on_number_changed(Settings *settings, GObject *control)
{
    settings_set_number(settings, g_object_get_data(control, "setting"),
                        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control)));
}

GtkWidget *row_for_number(Settings *settings, const NumberSetting *setting, const char *title)
{
    GtkWidget *control = gtk_spin_button_new_with_range(setting->min, setting->max, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), settings_number(settings, setting));
    follow_control(control, "value-changed", G_CALLBACK(on_number_changed), settings, setting);
    return row_with_control(title, control);
}

static void on_choice_changed(Settings *settings, GParamSpec *property, GObject *row)
{
    guint index = adw_combo_row_get_selected(ADW_COMBO_ROW(row));
    if (index != GTK_INVALID_LIST_POSITION)
        settings_set_choice(settings, g_object_get_data(row, "setting"), (int)index);
}

GtkWidget *row_for_choice_list(Settings *settings, const ChoiceSetting *setting, const char *title,
                               GtkStringList *labels)
{
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", title, "model",
                                  labels, NULL);
    adw_combo_row_set_selected(ADW_COMBO_ROW(row), (guint)settings_choice(settings, setting));
    follow_control(row, "notify::selected", G_CALLBACK(on_choice_changed), settings, setting);
    return row;
}

GtkWidget *row_for_choice(Settings *settings, const ChoiceSetting *setting, const char *title,
                          const char *const *labels)
{
    g_autoptr(GtkStringList) translated = gtk_string_list_new(NULL);
    for (size_t i = 0; setting->names[i]; i++)
        gtk_string_list_append(translated, _(labels[i]));
    return row_for_choice_list(settings, setting, title, translated);
}
