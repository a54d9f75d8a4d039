// Editing a game's players, event, date and result.

#include <glib/gi18n.h>

#include "app/shell/sheet.h"
#include "app/study/study-private.h"

static void on_tag_typed(GtkEditable *row, Study *study)
{
    g_autofree char *value = g_strstrip(g_strdup(gtk_editable_get_text(row)));
    record_set_tag(study->record, g_object_get_data(G_OBJECT(row), "tag"), value);
    study_note_edit(study);
}

static void add_tag_row(Study *study, GtkWidget *group, const char *tag, const char *title)
{
    const char *value = record_tag(study->record, tag);
    GtkWidget *row = g_object_new(ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", title, "text",
                                  value ? value : "", NULL);
    g_object_set_data_full(G_OBJECT(row), "tag", g_strdup(tag), g_free);
    g_signal_connect_object(row, "changed", G_CALLBACK(on_tag_typed), study, 0);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
}

static void on_result_chosen(AdwComboRow *row, GParamSpec *property, Study *study)
{
    guint result = adw_combo_row_get_selected(row);
    if (result > RESULT_DRAW || result == study->record->result)
        return;
    record_set_result(study->record, (Result)result, NULL);
    study_note_edit(study);
}

static GtkWidget *result_row(Study *study)
{
    g_autoptr(GtkStringList) results = gtk_string_list_new(NULL);
    for (Result result = RESULT_NONE; result <= RESULT_DRAW; result++)
        gtk_string_list_append(results, board_game_verdict(study->kind, result));
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Result"), "model", results,
                                  "selected", (guint)study->record->result, NULL);
    g_signal_connect_object(row, "notify::selected", G_CALLBACK(on_result_chosen), study, 0);
    return row;
}

void study_edit_details(Study *self)
{
    const char *const *sides = self->record->rules->side_names;
    const char *const usual[] = {sides[SIDE_FIRST], sides[SIDE_SECOND], N_("Event"), N_("Site"),
                                 N_("Round"),       N_("Date"),         NULL};
    GtkWidget *group = adw_preferences_group_new();
    for (const char *const *tag = usual; *tag; tag++)
        add_tag_row(self, group, *tag, _(*tag));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), result_row(self));
    for (size_t i = 0; i < self->record->tag_count; i++) {
        const char *tag = self->record->tags[i].name;
        if (!g_strv_contains(usual, tag))
            add_tag_row(self, group, tag, tag);
    }
    sheet_present(page_context(self), _("Game Details"), group);
}
