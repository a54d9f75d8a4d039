#include "app/stray-gestures.h"

#include <gtk/gtk.h>

enum { FAULTY_MINOR_VERSION = 22 };

static GObjectClass *watched_class;
static void (*finish_construction)(GObject *object);
static GSList *gestures;

static void forget_gesture(gpointer unused, GObject *gesture)
{
    gestures = g_slist_remove(gestures, gesture);
}

static void note_gesture(GObject *gesture)
{
    finish_construction(gesture);
    gestures = g_slist_prepend(gestures, gesture);
    g_object_weak_ref(gesture, forget_gesture, NULL);
}

void stray_gestures_watch(void)
{
    if (gtk_get_minor_version() != FAULTY_MINOR_VERSION)
        return;
    watched_class = g_type_class_ref(GTK_TYPE_GESTURE_LONG_PRESS);
    finish_construction = watched_class->constructed;
    watched_class->constructed = note_gesture;
}

void stray_gestures_free(void)
{
    if (!watched_class)
        return;
    watched_class->constructed = finish_construction;
    g_clear_pointer(&watched_class, g_type_class_unref);
    while (gestures) {
        GObject *gesture = gestures->data;
        g_object_weak_unref(gesture, forget_gesture, NULL);
        forget_gesture(NULL, gesture);
        if (!gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)))
            g_object_unref(gesture);
    }
}
