#include "app/arcade/input/listener.h"

#include "app/arcade/input/pads.h"

static void set_held(gpointer owner, Action action, bool held)
{
    Listener *listener = owner;
    bool is_new = held && !listener->hands.held[action]; // A held key repeats its press.
    listener->hands.held[action] = held;
    if (is_new) {
        listener->hands.pointing = false;
        listener->pressed(listener->page, action);
    }
}

bool listener_is_in_menu(const Listener *listener)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(listener->page));
    return focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
}

static gboolean on_key_pressed(Listener *listener, guint symbol, guint keycode,
                               GdkModifierType modifiers)
{
    Action action = keys_action(listener->settings, keycode);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(listener->page));

    bool presses_button =
        GTK_IS_BUTTON(focus) && (symbol == GDK_KEY_space || symbol == GDK_KEY_Return);
    if (action == ACTION_NONE || listener_is_in_menu(listener) || presses_button ||
        modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return FALSE;
    set_held(listener, action, true);
    return TRUE;
}

static void on_key_released(Listener *listener, guint symbol, guint keycode)
{
    Action action = keys_action(listener->settings, keycode);
    if (action != ACTION_NONE)
        set_held(listener, action, false);
}

static void point_at(Listener *listener, double x, double y)
{
    if (stage_locate(listener->stage, &x, &y)) {
        listener->hands.x = x;
        listener->hands.y = y;
        listener->hands.pointing = true;
    }
}

static void on_motion(Listener *listener, double x, double y)
{
    // GTK reports a resting pointer after each new layout. That must not take the paddle from the
    // keys.
    bool moved = listener->pointer_seen && (x != listener->pointer_x || y != listener->pointer_y);
    listener->pointer_seen = true;
    listener->pointer_x = x;
    listener->pointer_y = y;
    graphene_point_t on_stage;
    if (moved && gtk_widget_compute_point(listener->page, GTK_WIDGET(listener->stage),
                                          &GRAPHENE_POINT_INIT((float)x, (float)y), &on_stage))
        point_at(listener, on_stage.x, on_stage.y);
}

static void on_click(Listener *listener, int presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(listener->stage));
    point_at(listener, x, y);
    listener->pressed(listener->page, ACTION_CLICK);
}

void listener_attach(Listener *listener)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), listener);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), listener);
    gtk_widget_add_controller(listener->page, keys);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), listener);
    gtk_widget_add_controller(listener->page, motion);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), listener);
    gtk_widget_add_controller(GTK_WIDGET(listener->stage), GTK_EVENT_CONTROLLER(click));
}

void listener_set_active(Listener *listener, bool active)
{
    memset(listener->hands.held, 0, sizeof listener->hands.held);
    pads_listen(active ? set_held : NULL, listener);
}

const Hands *listener_hands(Listener *listener)
{
    pads_poll();
    listener->hands.lean = pads_lean();
    if (listener->hands.lean != 0)
        listener->hands.pointing = false;
    return &listener->hands;
}
