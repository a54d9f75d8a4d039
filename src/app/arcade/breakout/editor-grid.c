#include "app/arcade/breakout/editor-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/arcade/breakout/art.h"
#include "app/arcade/breakout/view.h"
#include "app/shell/widgets.h"
#include "breakout/bricks.h"

struct _EditorGrid {
    GtkWidget parent;
    Draft *draft;
    const Brush *brush;
    Collage *collage;
    BrickWall wall;
    int cursor;
    double last_x; // Of the stroke, in the widget's coordinates.
    double last_y;
};

G_DEFINE_FINAL_TYPE(EditorGrid, editor_grid, GTK_TYPE_WIDGET)

static void paint_lines(cairo_t *cr, Area area, const void *wall, bool dark)
{
    for (int cell = 0; cell < LEVEL_CELLS; cell++) {
        Area place = art_cell(wall, cell);
        cairo_rectangle(cr, place.x, place.y, place.width, place.height);
    }
    ink_set(cr, dark ? COLOUR_PAPER : COLOUR_INK, 0.16);
    cairo_set_line_width(cr, 0.8);
    cairo_stroke(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *target)
{
    EditorGrid *self = APP_EDITOR_GRID(widget);
    if (!collage_begin(self->collage, target, (FieldSize){ART_WIDTH, ART_HEIGHT, false},
                       gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                       gtk_widget_get_scale_factor(widget),
                       adw_style_manager_get_dark(adw_style_manager_get_default())))
        return;
    bricks_lay_level(&self->wall, draft_level(self->draft));
    breakout_view_draw_wall(&self->wall, self->collage);
    collage_layer(self->collage, paint_lines, 0, 0, (Area){0, 0, ART_WIDTH, ART_HEIGHT},
                  &self->wall);
    for (int cell = 0; cell < LEVEL_CELLS; cell++) {
        Area place = art_cell(&self->wall, cell);
        if (self->wall.bricks[cell].bonus != BONUS_NONE)
            collage_sprite(self->collage, art_small_bonus, self->wall.bricks[cell].bonus,
                           area_around(place.x + place.width - 11, place.y + place.height / 2, 10),
                           1);
        if (cell == self->cursor && gtk_widget_has_visible_focus(widget))
            collage_fill(self->collage, place, COLOUR_SKY, 0.55);
    }
    collage_end(self->collage);
}

static void paint(EditorGrid *self, int cell, bool erase)
{
    char letter = erase ? LEVEL_EMPTY : self->brush->letter;
    self->cursor = cell;
    (self->brush->is_bonus ? draft_paint_bonus : draft_paint_brick)(self->draft, cell, letter);
    g_signal_emit_by_name(self, "changed");
}

static void paint_at(EditorGrid *self, double x, double y, bool erase)
{
    Area first = art_cell(&self->wall, 0);
    if (collage_locate(self->collage, &x, &y) && x >= 0 && x < ART_WIDTH && y >= 0 &&
        y < LEVEL_ROWS * first.height)
        paint(self,
              (int)(y / first.height) * LEVEL_COLUMNS +
                  MIN((int)(x / first.width), LEVEL_COLUMNS - 1),
              erase);
}

// Fills in between events, so that a quick stroke leaves no gaps.
static void on_drag(EditorGrid *self, double dx, double dy, GtkGestureDrag *drag)
{
    enum { SPACING = 6 };
    double x;
    double y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    x += dx;
    y += dy;
    bool erase =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_SECONDARY;
    int steps = (int)(hypot(x - self->last_x, y - self->last_y) / SPACING) + 1;
    for (int i = 1; i <= steps; i++)
        paint_at(self, self->last_x + (x - self->last_x) * i / steps,
                 self->last_y + (y - self->last_y) * i / steps, erase);
    self->last_x = x;
    self->last_y = y;
}

static void on_drag_begin(EditorGrid *self, double x, double y, GtkGestureDrag *drag)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    draft_end_stroke(self->draft);
    self->last_x = x;
    self->last_y = y;
    on_drag(self, 0, 0, drag);
}

static void end_stroke(EditorGrid *self)
{
    draft_end_stroke(self->draft);
    g_signal_emit_by_name(self, "stroke-ended");
}

static gboolean on_key(EditorGrid *self, guint symbol, guint keycode, GdkModifierType modifiers)
{
    int dx = (symbol == GDK_KEY_Right) - (symbol == GDK_KEY_Left);
    int dy = (symbol == GDK_KEY_Down) - (symbol == GDK_KEY_Up);
    bool erase = symbol == GDK_KEY_Delete || symbol == GDK_KEY_BackSpace;
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (erase || symbol == GDK_KEY_space || symbol == GDK_KEY_Return) {
        draft_end_stroke(self->draft);
        paint(self, self->cursor, erase);
        end_stroke(self);
    } else if (dx || dy) {
        self->cursor = CLAMP(self->cursor / LEVEL_COLUMNS + dy, 0, LEVEL_ROWS - 1) * LEVEL_COLUMNS +
                       CLAMP(self->cursor % LEVEL_COLUMNS + dx, 0, LEVEL_COLUMNS - 1);
    } else {
        return FALSE;
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

static void editor_grid_class_init(EditorGridClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("changed", TYPE_EDITOR_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("stroke-ended", TYPE_EDITOR_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void editor_grid_init(EditorGrid *self)
{
    self->collage = collage_new_for_widget(GTK_WIDGET(self));
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, "width-request", 300,
                 "height-request", 200, NULL);
    widget_set_name_for_reader(self, _("Level being edited"));
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(end_stroke), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *editor_grid_new(Draft *draft, const Brush *brush)
{
    EditorGrid *self = g_object_new(TYPE_EDITOR_GRID, NULL);
    self->draft = draft;
    self->brush = brush;
    return GTK_WIDGET(self);
}
