#include "app/coach/engine-options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/shell/widgets.h"
#include "players/engine_detect.h"

typedef struct {
    AdwExpanderRow *row;
    GtkWidget *status;
    Settings *settings;
    const Rules *rules;
    EngineSpec *spec;
    EngineDetection *detection; // Owns the options that the controls point to.
} Options;

static void options_free(gpointer data)
{
    Options *self = data;
    g_clear_pointer(&self->detection, engine_detection_free);
    engine_spec_free(self->spec);
    g_free(self);
}

static char *value_of(GObject *control, const EngineOption *option)
{
    switch (option->kind) {
    case ENGINE_OPTION_SWITCH:
        return g_strdup(gtk_switch_get_active(GTK_SWITCH(control)) ? "true" : "false");
    case ENGINE_OPTION_NUMBER:
        return g_strdup_printf("%.0f", gtk_spin_button_get_value(GTK_SPIN_BUTTON(control)));
    case ENGINE_OPTION_CHOICE:
        return g_strdup(option->choices->pdata[MIN(
            gtk_drop_down_get_selected(GTK_DROP_DOWN(control)), option->choices->len - 1)]);
    default:
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(control)));
    }
}

static void on_changed(GObject *control, GParamSpec *property, Options *self)
{
    const EngineOption *option = g_object_get_data(control, "option");
    g_autofree char *value = value_of(control, option);
    engine_spec_set(self->spec, option->name, strcmp(value, option->initial) == 0 ? NULL : value);
    engines_keep(self->settings, self->rules, self->spec);
}

static GtkWidget *choice_control(const EngineOption *option, const char *value)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    guint selected = 0;
    for (guint i = 0; i < option->choices->len; i++) {
        gtk_string_list_append(names, option->choices->pdata[i]);
        selected = strcmp(option->choices->pdata[i], value) == 0 ? i : selected;
    }
    GtkWidget *control = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(control), selected);
    return control;
}

// NULL for an option that has no value to keep.
static GtkWidget *control_for(const EngineOption *option, const char *value, const char **signal)
{
    if (option->kind == ENGINE_OPTION_SWITCH) {
        *signal = "notify::active";
        return g_object_new(GTK_TYPE_SWITCH, "active", strcmp(value, "true") == 0, NULL);
    }
    if (option->kind == ENGINE_OPTION_NUMBER && option->min <= option->max) {
        *signal = "notify::value";
        GtkWidget *spin =
            gtk_spin_button_new_with_range((double)option->min, (double)option->max, 1);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), g_ascii_strtod(value, NULL));
        return spin;
    }
    if (option->kind == ENGINE_OPTION_CHOICE && option->choices->len > 0) {
        *signal = "notify::selected";
        return choice_control(option, value);
    }
    *signal = "notify::text";
    return option->kind == ENGINE_OPTION_TEXT ? g_object_new(GTK_TYPE_ENTRY, "text", value, NULL)
                                              : NULL;
}

// The program sets these for each search, and play would break without them.
static bool is_ours(const EngineInfo *info, const EngineOption *option)
{
    static const char *const names[] = {"UCI_Variant", "UCI_Chess960", "Protocol", "MultiPV",
                                        "Ponder",      "usemillisec",  "batch"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (engine_info_option(info, names[i]) == option)
            return true;
    }
    return false;
}

static bool add_option(Options *self, const EngineOption *option)
{
    const char *kept = engine_spec_get(self->spec, option->name);
    const char *signal = NULL;
    GtkWidget *control = control_for(option, kept ? kept : option->initial, &signal);
    if (!control)
        return false;
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    widget_set_name_for_reader(control, option->name);
    g_object_set_data(G_OBJECT(control), "option", (gpointer)option);
    g_signal_connect(control, signal, G_CALLBACK(on_changed), self);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), option->name);
    adw_action_row_add_suffix(row, control);
    adw_expander_row_add_row(self->row, GTK_WIDGET(row));
    return true;
}

static void on_detected(const EngineInfo *info, const GError *error, void *data)
{
    Options *self = data;
    int shown = 0;
    for (guint i = 0; info && i < info->options->len; i++)
        shown +=
            !is_ours(info, info->options->pdata[i]) && add_option(self, info->options->pdata[i]);
    if (shown > 0)
        adw_expander_row_remove(self->row, self->status);
    else
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->status),
                                      error ? error->message : _("This engine has no options."));
}

static void on_expanded(Options *self)
{
    if (!self->detection)
        self->detection = engine_detect(self->spec, on_detected, self);
}

static char *describe(const EngineSpec *spec)
{
    g_autofree char *file = g_filename_display_basename(spec->program);
    if (spec->dialect == DIALECT_GOMOCUP)
        return g_strdup_printf("Gomocup · %s", file);
    return g_strdup_printf("%s · %s · %s", spec->dialect == DIALECT_UCI ? "UCI" : "UCCI",
                           spec->ranks == RANKS_FROM_ONE ? _("ranks 1 to 10") : _("ranks 0 to 9"),
                           file);
}

GtkWidget *engine_options_row(Settings *settings, const Rules *rules, const EngineSpec *spec)
{
    Options *self = g_new(Options, 1);
    *self = (Options){g_object_new(ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL),
                      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                   _("Asking the engine…"), NULL),
                      settings, rules, .spec = engine_spec_copy(spec)};
    g_autofree char *name = engine_spec_name(spec);
    g_autofree char *subtitle = describe(spec);
    g_object_set(self->row, "title", name, "subtitle", subtitle, NULL);
    adw_expander_row_add_row(self->row, self->status);
    g_object_set_data_full(G_OBJECT(self->row), "options", self, options_free);
    g_signal_connect_swapped(self->row, "notify::expanded", G_CALLBACK(on_expanded), self);
    return GTK_WIDGET(self->row);
}
