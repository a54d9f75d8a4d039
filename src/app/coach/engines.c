#include "app/coach/engines.h"

#include <glib/gi18n.h>

#include "app/coach/entries.h"

#define GROUP "engines"

static char *numbered_key(const Rules *rules, guint index)
{
    return g_strdup_printf("%s-%u", rules->name, index + 1);
}

static char *role_key(const Rules *rules, EngineRole role)
{
    return g_strconcat(rules->name, role == ROLE_ANALYST ? "-analyst" : "-opponent", NULL);
}

GPtrArray *engines_list(Settings *settings, const Rules *rules)
{
    GPtrArray *specs = g_ptr_array_new_with_free_func((GDestroyNotify)engine_spec_free);
    for (guint index = 0;; index++) {
        g_autofree char *key = numbered_key(rules, index);
        g_autofree char *text = settings_text(settings, GROUP, key);
        if (!text)
            return specs;
        g_autoptr(EngineSpec) spec = engine_spec_parse(text, NULL);
        if (spec && spec->program)
            g_ptr_array_add(specs, g_steal_pointer(&spec));
    }
}

static void write_list(Settings *settings, const Rules *rules, const GPtrArray *specs)
{
    for (guint index = 0; index <= specs->len; index++) {
        g_autofree char *key = numbered_key(rules, index);
        g_autofree char *text =
            index < specs->len ? engine_spec_to_text(specs->pdata[index]) : NULL;
        settings_set_text(settings, GROUP, key, text);
    }
}

// The list's length when it is not there.
static guint find_program(const GPtrArray *specs, const char *program)
{
    guint index = 0;
    while (index < specs->len &&
           g_strcmp0(((EngineSpec *)specs->pdata[index])->program, program) != 0)
        index++;
    return index;
}

void engines_keep(Settings *settings, const Rules *rules, const EngineSpec *spec)
{
    g_autoptr(GPtrArray) specs = engines_list(settings, rules);
    guint index = find_program(specs, spec->program);
    if (index < specs->len)
        g_ptr_array_remove_index(specs, index);
    g_ptr_array_insert(specs, (int)index, engine_spec_copy(spec));
    write_list(settings, rules, specs);
}

void engines_remove(Settings *settings, const Rules *rules, const char *program)
{
    g_autoptr(GPtrArray) specs = engines_list(settings, rules);
    guint index = find_program(specs, program);
    if (index < specs->len)
        g_ptr_array_remove_index(specs, index);
    write_list(settings, rules, specs);
}

EngineSpec *engines_chosen(Settings *settings, const Rules *rules, EngineRole role)
{
    g_autofree char *key = role_key(rules, role);
    g_autofree char *program = settings_text(settings, GROUP, key);
    g_autoptr(GPtrArray) specs = engines_list(settings, rules);
    guint index = find_program(specs, program);
    return index < specs->len ? g_ptr_array_steal_index(specs, index) : engine_spec_builtin(0);
}

EngineClient *engines_new_analyst(Settings *settings, const Rules *rules)
{
    g_autoptr(EngineSpec) spec = engines_chosen(settings, rules, ROLE_ANALYST);
    return engine_client_new(rules, spec);
}

static void on_role_chosen(Settings *settings, GParamSpec *property, GObject *row)
{
    const GPtrArray *specs = g_object_get_data(row, "specs");
    guint index = adw_combo_row_get_selected(ADW_COMBO_ROW(row));
    const EngineSpec *spec = index >= 1 && index <= specs->len ? specs->pdata[index - 1] : NULL;
    settings_set_text(settings, GROUP, g_object_get_data(row, "key"), spec ? spec->program : NULL);
}

GtkWidget *engines_role_row(Settings *settings, const Rules *rules, EngineRole role,
                            const char *title)
{
    GPtrArray *specs = engines_list(settings, rules);
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Teahouse"), NULL});
    for (guint i = 0; i < specs->len; i++)
        gtk_string_list_take(names, engine_spec_name(specs->pdata[i]));
    g_autoptr(EngineSpec) chosen = engines_chosen(settings, rules, role);
    GObject *row =
        g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", title, "model", names, NULL);
    adw_combo_row_set_selected(ADW_COMBO_ROW(row),
                               chosen->program ? find_program(specs, chosen->program) + 1 : 0);
    g_object_set_data_full(row, "specs", specs, (GDestroyNotify)g_ptr_array_unref);
    g_object_set_data_full(row, "key", role_key(rules, role), g_free);
    g_signal_connect_object(row, "notify::selected", G_CALLBACK(on_role_chosen), settings,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(row);
}

GtkWidget *coach_opponent_row(Settings *settings, const Rules *rules)
{
    g_autoptr(GPtrArray) specs = engines_list(settings, rules);
    return specs->len > 0 ? engines_role_row(settings, rules, ROLE_OPPONENT, _("Engine")) : NULL;
}

char *coach_opponent_engine(Settings *settings, const Rules *rules)
{
    g_autoptr(EngineSpec) spec = engines_chosen(settings, rules, ROLE_OPPONENT);
    return spec->program ? engine_spec_to_text(spec) : NULL;
}
