#include "app/shell/action-watchers.h"

#include <string.h>

#define WINDOW_PREFIX "window."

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

// A widget that is given an action stops watching its parent for it.
void action_watchers_trim(GtkWindow *window)
{
    g_autoptr(GSimpleActionGroup) namesakes = namesakes_of_window_actions(window);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "window", G_ACTION_GROUP(namesakes));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "app",
                                   G_ACTION_GROUP(gtk_window_get_application(window)));
}
