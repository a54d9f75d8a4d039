#include "app/shell/entry-drags.h"

#include "app/shell/widget-hooks.h"

enum { FAULTY_MINOR_VERSION = 8 };

static void claim_press(GtkGesture *click)
{
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void mend_gestures(GtkWidget *text)
{
    GtkGesture *click = NULL, *drag = NULL;
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(text);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_CLICK(controller))
            click = GTK_GESTURE(controller);
        else if (GTK_IS_GESTURE_DRAG(controller))
            drag = GTK_GESTURE(controller);
    }
    if (!click || !drag || gtk_gesture_is_grouped_with(click, drag))
        return;
    gtk_gesture_group(click, drag);
    g_signal_connect(click, "pressed", G_CALLBACK(claim_press), NULL);
}

static void on_realized(GtkWidget *widget)
{
    if (GTK_IS_TEXT(widget))
        mend_gestures(widget);
}

void entry_drags_guard(void)
{
    if (gtk_get_minor_version() == FAULTY_MINOR_VERSION)
        widget_hooks_add("realize", on_realized);
}
