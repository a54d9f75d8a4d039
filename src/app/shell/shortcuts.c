#include "app/shell/shortcuts.h"

#include <glib/gi18n.h>

#include "app/shell/sheet.h"
#include "app/shell/widgets.h"

static const struct {
    const char *title;
    const char *keys;
    const char *action;
} shortcuts[] = {
    {N_("New game"), "<Control>n", "page.new"},
    {N_("New game with other options"), "<Control><Shift>n", "page.options"},
    {N_("Undo"), "<Control>z", "page.undo"},
    {N_("Redo"), "<Control><Shift>z", "page.redo"},
    {N_("Type a move"), "<Control>l", "page.type-move"},
    {N_("Hint"), "<Control>h", "page.hint"},
    {N_("Flip the board"), "<Control>f", "page.flip"},
    {N_("Open a file"), "<Control>o", "app.open"},
    {N_("Save to a file"), "<Control>s", "page.save"},
    {N_("Copy the game"), "<Control>c", "page.copy"},
    {N_("Paste a game or a position"), "<Control>v", "app.paste"},
    {N_("How to play"), "F1", "page.help"},
    {N_("Preferences"), "<Control>comma", "app.preferences"},
    {N_("Back"), "<Alt>Left", "window.back"},
    {N_("Quit"), "<Control>q", "window.close"},
};

void shortcuts_install(GtkWindow *window)
{
    // Not application accelerators, which would take Ctrl+C, V and Z away from text fields.
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        widget_bind_keys(window, shortcuts[i].keys, shortcuts[i].action);
}

static void add_row(GtkWidget *list, const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), widget_label(keys, "dim-label"));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(list), row);
}

void shortcuts_show(Context *context)
{
    GtkWidget *list = adw_preferences_group_new();
    add_row(list, _("Choose a point on the board"), "← ↑ → ↓");
    add_row(list, _("Play it, or pick up a piece"), _("Enter or Space"));
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        guint key = 0;
        GdkModifierType modifiers = 0;
        gtk_accelerator_parse(shortcuts[i].keys, &key, &modifiers);
        g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
        add_row(list, _(shortcuts[i].title), keys);
    }
    sheet_present(context, _("Keyboard Shortcuts"), list);
}
