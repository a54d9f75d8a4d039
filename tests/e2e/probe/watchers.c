#include "e2e/probe/watchers.h"

static void count_news(int *count)
{
    ++*count;
}

static void listen_for_shortcuts(GtkWidget *widget, int *count)
{
    g_signal_connect_swapped(widget, "notify::accel", G_CALLBACK(count_news), count);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        listen_for_shortcuts(child, count);
}

// A menu item hears of a change to its shortcut once for each entry, of which it adds one itself.
static int entries_for(GtkWindow *window, const char *action)
{
    g_autoptr(GMenu) items = g_menu_new();
    g_menu_append(items, action, action);
    GtkWidget *menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(items));
    gtk_widget_set_parent(menu, GTK_WIDGET(window));
    int count = 0;
    listen_for_shortcuts(menu, &count);
    GtkApplication *application = gtk_window_get_application(window);
    g_auto(GStrv) shortcuts = gtk_application_get_accels_for_action(application, action);
    gtk_application_set_accels_for_action(application, action, (const char *const *)shortcuts);
    gtk_widget_unparent(menu);
    return count;
}

static int most_entries_under(GtkWindow *window, GtkWidget *widget)
{
    const char *action =
        GTK_IS_BUTTON(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    int most = action ? entries_for(window, action) : 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int entries = most_entries_under(window, child);
        most = MAX(most, entries);
    }
    return most;
}

int watchers_most_entries(GtkWindow *window)
{
    return most_entries_under(window, GTK_WIDGET(window));
}
