// The preferences page for sound, motion and keys.
#include <glib/gi18n.h>

#include "app/arcade/entries.h"
#include "app/arcade/stage.h"
#include "app/shell/widgets.h"

#define TYPE_KEY_BUTTON (key_button_get_type())
G_DECLARE_FINAL_TYPE(KeyButton, key_button, APP, KEY_BUTTON, GtkToggleButton)

// While it is down, the next key becomes the action's.
struct _KeyButton {
    GtkToggleButton parent;
    Settings *settings;
    Action action;
};

G_DEFINE_FINAL_TYPE(KeyButton, key_button, GTK_TYPE_TOGGLE_BUTTON)

static void show_key(KeyButton *self)
{
    bool waiting = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self));
    g_autofree char *key =
        waiting ? g_strdup(_("Press a key…")) : keys_label(self->settings, self->action);
    g_autofree char *name = g_strdup_printf("%s: %s", keys_action_title(self->action), key);
    gtk_button_set_label(GTK_BUTTON(self), key);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    widget_set_name_for_reader(self, name);
    if (waiting)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void stop_waiting(KeyButton *self)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self), FALSE);
}

static gboolean on_key(KeyButton *self, guint symbol, guint keycode)
{
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self)))
        return FALSE;
    if (symbol != GDK_KEY_Escape && symbol != GDK_KEY_Tab)
        keys_bind(self->settings, self->action, keycode);
    stop_waiting(self);
    return TRUE;
}

static void key_button_class_init(KeyButtonClass *class)
{
}

static void key_button_init(KeyButton *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(stop_waiting), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect(self, "toggled", G_CALLBACK(show_key), NULL);
}

static GtkWidget *new_row(const char *title, GtkWidget *control)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
    return row;
}

static GtkWidget *new_key_row(Settings *settings, Action action)
{
    KeyButton *button = g_object_new(TYPE_KEY_BUTTON, "width-request", 120, NULL);
    button->settings = settings;
    button->action = action;
    g_signal_connect_object(settings, "changed", G_CALLBACK(show_key), button, G_CONNECT_SWAPPED);
    show_key(button);
    return new_row(keys_action_title(action), GTK_WIDGET(button));
}

static void on_volume_changed(Settings *settings, GtkRange *slider)
{
    settings_set_number(settings, &sound_volume_setting, (int)gtk_range_get_value(slider));
    sound_play(settings, SOUND_STONE);
}

static GtkWidget *new_volume_row(Settings *settings)
{
    GtkWidget *slider = gtk_scale_new_with_range(
        GTK_ORIENTATION_HORIZONTAL, sound_volume_setting.min, sound_volume_setting.max, 5);
    gtk_range_set_value(GTK_RANGE(slider), settings_number(settings, &sound_volume_setting));
    gtk_widget_set_size_request(slider, 220, -1);
    widget_set_name_for_reader(slider, _("Volume"));
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_volume_changed), settings);
    return new_row(_("Volume"), slider);
}

static AdwPreferencesGroup *add_group(GtkWidget *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
    return group;
}

GtkWidget *arcade_preferences_page(Context *context)
{
    Settings *settings = context->settings;
    GtkWidget *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _("Sound and Arcade"), NULL);
    AdwPreferencesGroup *group = add_group(page, _("Sound"));
    adw_preferences_group_add(group, row_for_flag(settings, &sound_muted_setting, _("Mute")));
    adw_preferences_group_add(group, new_volume_row(settings));

    group = add_group(page, _("Motion"));
    adw_preferences_group_add(group,
                              row_for_flag(settings, &reduced_motion_setting, _("Reduced motion")));

    group = add_group(page, _("Keys for Snake and Breakout"));
    GtkWidget *reset = gtk_button_new_with_label(_("Reset Keys"));
    gtk_widget_add_css_class(reset, "flat");
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(keys_reset), settings);
    adw_preferences_group_set_header_suffix(group, reset);
    for (Action action = 0; action < ACTION_KEYS; action++)
        adw_preferences_group_add(group, new_key_row(settings, action));
    return page;
}
