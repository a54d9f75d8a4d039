#include "app/preferences.h"

#include <glib/gi18n.h>

#include "app/arcade/entries.h"
#include "app/board/appearance.h"
#include "app/coach/entries.h"
#include "app/shell/sheet.h"
#include "app/shell/theme.h"
#include "app/shell/widgets.h"
#include "platform/language.h"

const ChoiceSetting language_setting = {
    "general", "language", LANGUAGE_SYSTEM,
    (const char *const[]){"system", "en", "zh_CN", "zh_TW", NULL}};

static void on_restart(GtkWidget *button)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "restart", NULL);
}

static void reveal(GtkWidget *row)
{
    gtk_widget_set_visible(row, TRUE);
}

static GtkWidget *restart_row(Settings *settings)
{
    GtkWidget *button = widget_button(_("Restart Now"), NULL, "suggested-action");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect(button, "clicked", G_CALLBACK(on_restart), NULL);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", _("The language changes at the next start"),
                     "subtitle", _("Games in progress are kept"), "visible", FALSE, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    g_signal_connect_object(settings, "changed::general-language", G_CALLBACK(reveal), row,
                            G_CONNECT_SWAPPED);
    return row;
}

static GtkWidget *general_page(Settings *settings)
{
    // Each language is named in itself, for someone who cannot read the current one.
    static const char *const languages[] = {N_("As the system"), "English", "简体中文", "繁體中文"};
    static const char *const themes[] = {N_("As the system"), N_("Light"), N_("Dark")};
    AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
    adw_preferences_group_add(
        group, row_for_choice(settings, &language_setting, _("Language"), languages));
    adw_preferences_group_add(group, restart_row(settings));
    adw_preferences_group_add(group, row_for_choice(settings, &theme_setting, _("Theme"), themes));

    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _("General"), NULL);
    adw_preferences_page_add(page, group);
    adw_preferences_page_add(page, ADW_PREFERENCES_GROUP(appearance_preferences(settings)));
    return GTK_WIDGET(page);
}

static void add_page(GtkStack *stack, GtkWidget *page)
{
    gtk_stack_add_titled(stack, page, NULL,
                         adw_preferences_page_get_title(ADW_PREFERENCES_PAGE(page)));
}

// Not an AdwPreferencesWindow, which in libadwaita 1.2 never frees its rows, nor an AdwViewStack,
// which in 1.9 never frees its animation.
void preferences_show(Context *context)
{
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
    add_page(stack, general_page(context->settings));
    add_page(stack, arcade_preferences_page(context));
    add_page(stack, coach_engines_page(context));
    GtkWidget *tabs = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL);
    GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", tabs, NULL);
    GtkWindow *window = sheet_new(context, _("Preferences"), header, GTK_WIDGET(stack));
    gtk_window_set_default_size(window, 780, 560);
    gtk_window_present(window);
}
