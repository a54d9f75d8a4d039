// The preferences page where other engines are added and put to use.
#include <glib/gi18n.h>

#include "app/coach/engine-options.h"
#include "app/coach/entries.h"
#include "app/compat.h"
#include "app/shell/widgets.h"
#include "players/engine_detect.h"

static const BoardGame *const games[] = {&gomoku_game, &xiangqi_game};

#define TYPE_ENGINES_PAGE (engines_page_get_type())
G_DECLARE_FINAL_TYPE(EnginesPage, engines_page, APP, ENGINES_PAGE, AdwPreferencesPage)

struct _EnginesPage {
    AdwPreferencesPage parent;
    Settings *settings;
    AdwPreferencesGroup *groups[G_N_ELEMENTS(games)];
    GtkWidget *add_button;
    GtkWidget *spinner;
    EngineDetection *detection;
};

G_DEFINE_FINAL_TYPE(EnginesPage, engines_page, ADW_TYPE_PREFERENCES_PAGE)

static void show_engines(EnginesPage *self);

static void on_remove(EnginesPage *self, GObject *button)
{
    engines_remove(self->settings, g_object_get_data(button, "rules"),
                   g_object_get_data(button, "program"));
    gtk_widget_grab_focus(self->add_button);
    show_engines(self);
}

static GtkWidget *engine_row(EnginesPage *self, const Rules *rules, const EngineSpec *spec)
{
    GtkWidget *button = widget_icon_button("user-trash-symbolic", _("Remove the Engine"), NULL);
    g_object_set(button, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    g_object_set_data(G_OBJECT(button), "rules", (gpointer)rules);
    g_object_set_data_full(G_OBJECT(button), "program", g_strdup(spec->program), g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove), self);
    GtkWidget *row = engine_options_row(self->settings, rules, spec);
    adw_expander_row_add_prefix(ADW_EXPANDER_ROW(row), button);
    return row;
}

static void show_engines(EnginesPage *self)
{
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        if (self->groups[i])
            adw_preferences_page_remove(&self->parent, self->groups[i]);
        const Rules *rules = games[i]->art->rules;
        AdwPreferencesGroup *group =
            g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(games[i]->entry.title), NULL);
        adw_preferences_group_add(
            group, engines_role_row(self->settings, rules, ROLE_OPPONENT, _("Plays against you")));
        adw_preferences_group_add(group, engines_role_row(self->settings, rules, ROLE_ANALYST,
                                                          _("Analyses and reviews")));
        g_autoptr(GPtrArray) specs = engines_list(self->settings, rules);
        for (guint n = 0; n < specs->len; n++)
            adw_preferences_group_add(group, engine_row(self, rules, specs->pdata[n]));
        adw_preferences_page_add(&self->parent, group);
        self->groups[i] = group;
    }
}

static void on_detected(const EngineInfo *info, const GError *error, void *data)
{
    EnginesPage *self = data;
    if (info) {
        engines_keep(self->settings, info->rules, info->spec);
        show_engines(self);
    } else {
        compat_show_message(self, _("The engine was not added"), error->message);
    }
    gtk_spinner_stop(GTK_SPINNER(self->spinner));
    g_clear_pointer(&self->detection, engine_detection_free);
}

static void on_file_chosen(GtkWidget *owner, GFile *file)
{
    EnginesPage *self = APP_ENGINES_PAGE(owner);
    g_autofree char *path = g_file_get_path(file);
    if (!path || !g_utf8_validate(path, -1, NULL)) {
        compat_show_message(self, _("The engine was not added"),
                            _("Choose a program on this computer whose path is valid text."));
        return;
    }
    g_autoptr(EngineSpec) spec = engine_spec_for_program(path);
    g_clear_pointer(&self->detection, engine_detection_free);
    self->detection = engine_detect(spec, on_detected, self);
    gtk_spinner_start(GTK_SPINNER(self->spinner));
}

static void on_add(EnginesPage *self)
{
    compat_choose_files(self, _("Choose an Engine"), false, on_file_chosen);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&APP_ENGINES_PAGE(object)->detection, engine_detection_free);
    G_OBJECT_CLASS(engines_page_parent_class)->dispose(object);
}

static void engines_page_class_init(EnginesPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void engines_page_init(EnginesPage *self)
{
    self->spinner = gtk_spinner_new();
    self->add_button = widget_button(_("Add an Engine…"), NULL, NULL);
    g_signal_connect_swapped(self->add_button, "clicked", G_CALLBACK(on_add), self);
    GtkWidget *suffix =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 8, self->spinner, self->add_button, NULL);
    gtk_widget_set_valign(suffix, GTK_ALIGN_CENTER);
    adw_preferences_page_add(
        &self->parent,
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Other Engines"), "description",
                     _("Any Gomocup, UCI or UCCI engine will do. It runs as a program on your "
                       "computer, so add only one that you trust."),
                     "header-suffix", suffix, NULL));
}

GtkWidget *coach_engines_page(Context *context)
{
    EnginesPage *self = g_object_new(TYPE_ENGINES_PAGE, "title", _("Engines"), NULL);
    self->settings = context->settings;
    show_engines(self);
    return GTK_WIDGET(self);
}
