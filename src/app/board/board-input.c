#include <math.h>

#include "app/board/board-view-private.h"

static const double drag_threshold = 0.2; // In cells.

static int point_under(BoardView *self, Spot spot)
{
    if (self->layout.columns != self->diagram.columns || self->layout.columns == 0)
        return POINT_NONE;
    return layout_point_at(&self->layout, spot);
}

// Between pieces, a click could mean either of them, so it means neither.
static int piece_point_under(BoardView *self, Spot spot)
{
    int point = point_under(self, spot);
    if (point == POINT_NONE)
        return POINT_NONE;
    Spot centre = layout_spot(&self->layout, point);
    return hypot(spot.x - centre.x, spot.y - centre.y) <=
                   self->layout.cell * self->kind->art->piece_radius
               ? point
               : POINT_NONE;
}

static void hover(BoardView *self, int point)
{
    if (point == self->hovered)
        return;
    self->hovered = point;
    self->cursor_shown = self->cursor_shown && point == POINT_NONE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(BoardView *self, double x, double y)
{
    hover(self, point_under(self, (Spot){x, y}));
}

static void on_leave(BoardView *self)
{
    hover(self, POINT_NONE);
}

static void focus_by_pointer(BoardView *self, int point)
{
    board_cells_move_cursor(self, point);
    self->cursor_shown = false;
}

static void on_press(BoardView *self, double x, double y)
{
    self->pressed = piece_point_under(self, (Spot){x, y});
    if (self->pressed == POINT_NONE)
        return;
    focus_by_pointer(self, self->pressed);
    // Pressing the selected piece may start a drag, so it is let go only on release.
    self->pressed_selected = self->pressed == self->selected;
    if (self->kind->pieces_move && !self->pressed_selected)
        self->callbacks->chosen(self->pressed, self->data);
}

static Spot dragged_to(GtkGestureDrag *gesture, double right, double down)
{
    Spot start = {0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    return (Spot){start.x + right, start.y + down};
}

static void on_drag(BoardView *self, double right, double down, GtkGestureDrag *gesture)
{
    if (self->pressed == POINT_NONE || self->pressed != self->selected)
        return;
    self->pointer = dragged_to(gesture, right, down);
    self->dragging = self->dragging || hypot(right, down) > self->layout.cell * drag_threshold;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void release_on(BoardView *self, int point, int pressed)
{
    if (self->dragging && point != pressed) {
        self->callbacks->dropped(pressed, point, self->data);
    } else if (!self->kind->pieces_move && point != POINT_NONE) {
        focus_by_pointer(self, point);
        self->callbacks->chosen(point, self->data);
    } else if (pressed != POINT_NONE && self->pressed_selected && !self->dragging) {
        self->callbacks->chosen(pressed, self->data);
    }
}

static void on_release(BoardView *self, double right, double down, GtkGestureDrag *gesture)
{
    int pressed = self->pressed;
    self->pressed = POINT_NONE;
    // A press also ends when a sheet or page cancels it, and GTK has forgotten its start by then.
    if (gtk_gesture_drag_get_start_point(gesture, NULL, NULL))
        release_on(self, point_under(self, dragged_to(gesture, right, down)), pressed);
    self->dragging = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_secondary_click(BoardView *self, int clicks, double x, double y)
{
    int point = point_under(self, (Spot){x, y});
    if (point != POINT_NONE && self->callbacks->erased)
        self->callbacks->erased(point, self->data);
}

static bool act_on_key(BoardView *self, guint key)
{
    int right = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
    int down = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
               (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
    if (right || down)
        board_cells_move_cursor(self, layout_step(&self->layout, self->cursor, right, down));
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
        self->callbacks->chosen(self->cursor, self->data);
    else if (key == GDK_KEY_Escape && self->selected != POINT_NONE)
        self->callbacks->chosen(self->selected, self->data);
    else if ((key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && self->callbacks->erased)
        self->callbacks->erased(self->cursor, self->data);
    else
        return false;
    return true;
}

static gboolean on_key(BoardView *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->yields_arrows && !self->cursor_shown)
        return FALSE;
    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) ||
        self->layout.columns != self->diagram.columns || !act_on_key(self, key))
        return FALSE;
    self->cursor_shown = true;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

static void on_focus_left(BoardView *self)
{
    self->cursor_shown = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gpointer attach(BoardView *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void board_input_install(BoardView *self)
{
    g_object_connect(attach(self, gtk_event_controller_motion_new()), "swapped-signal::motion",
                     on_motion, self, "swapped-signal::leave", on_leave, self, NULL);
    g_object_connect(attach(self, gtk_gesture_drag_new()), "swapped-signal::drag-begin", on_press,
                     self, "swapped-signal::drag-update", on_drag, self, "swapped-signal::drag-end",
                     on_release, self, NULL);
    GtkGesture *secondary =
        attach(self, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL));
    g_signal_connect_swapped(secondary, "pressed", G_CALLBACK(on_secondary_click), self);
    g_signal_connect_swapped(attach(self, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(on_key), self);
    g_signal_connect_swapped(attach(self, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(on_focus_left), self);
}
