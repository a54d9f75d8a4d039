#include "app/shell/action-watchers.h"

#include <string.h>

#define WINDOW_PREFIX "window."

// A page adds one entry, and a header bar adds another whenever it rebuilds its window buttons.
enum { ENTRIES_A_TRIM = 2 };

// These are never activated, since GTK looks among the actions of the widget's class first.
static GSimpleActionGroup *namesakes_of_window_actions(GtkWindow *window)
{
    GSimpleActionGroup *group = g_simple_action_group_new();
    GType owner = 0;
    const char *name = NULL, *property = NULL;
    const GVariantType *parameter = NULL;
    for (guint i = 0; gtk_widget_class_query_action(GTK_WIDGET_GET_CLASS(window), i, &owner, &name,
                                                    &parameter, &property);
         i++) {
        if (!g_str_has_prefix(name, WINDOW_PREFIX))
            continue;
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(name + strlen(WINDOW_PREFIX), parameter);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    return group;
}

// Every header bar of libadwaita 1.4 has a back button for this, which stays hidden here.
static GSimpleActionGroup *namesake_of_navigation_action(void)
{
    GSimpleActionGroup *group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) pop = g_simple_action_new("pop", NULL);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(pop));
    return group;
}

// A widget that is given an action stops watching its parent for it, by one entry.
void action_watchers_trim(GtkWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    g_autoptr(GSimpleActionGroup) own = namesakes_of_window_actions(window);
    g_autoptr(GSimpleActionGroup) navigation = namesake_of_navigation_action();
    for (int entry = 0; entry < ENTRIES_A_TRIM; entry++) {
        gtk_widget_insert_action_group(widget, "window", G_ACTION_GROUP(own));
        gtk_widget_insert_action_group(widget, "navigation", G_ACTION_GROUP(navigation));
        gtk_widget_insert_action_group(widget, "app",
                                       G_ACTION_GROUP(gtk_window_get_application(window)));
    }
}
