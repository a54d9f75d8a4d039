#include "app/coach/chance-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/shell/widgets.h"

enum { HEIGHT = 64, PADDING = 7, CORNER = 8, SNAP_PIXELS = 7 };

struct _ChanceGraph {
    GtkDrawingArea parent;
    const BoardGame *kind;
    PositionChosen chosen;
    gpointer data;
    const Review *review;
    size_t current;
};

G_DEFINE_FINAL_TYPE(ChanceGraph, chance_graph, GTK_TYPE_DRAWING_AREA)

Rgb side_colour(const BoardGame *kind, Side side)
{
    if (kind->pieces_move)
        return side == SIDE_FIRST ? 0xE9B9A4 : 0x3A332E;
    return side == SIDE_FIRST ? 0x3A332E : 0xFBF7EC;
}

Rgb grade_colour(Grade grade)
{
    static const Rgb colours[GRADE_COUNT] = {MARK_GREEN, MARK_GREEN, MARK_BLUE, MARK_AMBER,
                                             MARK_RED};
    return colours[grade];
}

static Spot spot_of(ChanceGraph *self, size_t position)
{
    double width = gtk_widget_get_width(GTK_WIDGET(self)) - 2.0 * PADDING;
    double height = gtk_widget_get_height(GTK_WIDGET(self)) - 2.0 * PADDING;
    return (Spot){PADDING + width * (double)position / (double)MAX(review_length(self->review), 1),
                  PADDING + height * (1 - self->review->opinions[position].chance)};
}

static void paint_areas(ChanceGraph *self, cairo_t *cr, int width, int height)
{
    ink_set(cr, side_colour(self->kind, SIDE_SECOND), 1);
    cairo_paint(cr);
    size_t last = review_length(self->review);
    cairo_move_to(cr, 0, spot_of(self, 0).y);
    for (size_t position = 0; position <= last; position++)
        cairo_line_to(cr, spot_of(self, position).x, spot_of(self, position).y);
    cairo_line_to(cr, width, spot_of(self, last).y);
    cairo_line_to(cr, width, height);
    cairo_line_to(cr, 0, height);
    ink_set(cr, side_colour(self->kind, SIDE_FIRST), 1);
    cairo_fill(cr);

    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, (double[]){3}, 1, 0);
    ink_set(cr, 0x8C7F70, 0.8);
    ink_line(cr, 0, floor(height / 2.0) + 0.5, width, floor(height / 2.0) + 0.5);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_dot(cairo_t *cr, Spot spot, double radius, Rgb colour)
{
    ink_circle(cr, spot.x, spot.y, radius);
    ink_set(cr, colour, 1);
    cairo_fill_preserve(cr);
    ink_set(cr, 0xFFFFFF, 0.95);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    ChanceGraph *self = APP_CHANCE_GRAPH(area);
    if (!self->review)
        return;
    ink_rounded_rectangle(cr, 0, 0, width, height, CORNER);
    cairo_clip(cr);
    paint_areas(self, cr, width, height);
    if (self->current <= review_length(self->review)) {
        double x = round(spot_of(self, self->current).x);
        ink_set(cr, MARK_GOLD, 1);
        cairo_set_line_width(cr, 2);
        ink_line(cr, x, 0, x, height);
        cairo_stroke(cr);
    }
    for (size_t move = 1; move <= review_length(self->review); move++) {
        Grade grade = review_verdict(self->review, move).grade;
        if (grade >= GRADE_INACCURACY)
            paint_dot(cr, spot_of(self, move), 1.0 + grade + (move == self->current),
                      grade_colour(grade));
    }
    ink_rounded_rectangle(cr, 0, 0, width, height, CORNER);
    ink_set(cr, 0x8C7F70, 0.6);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

// A marked move draws a click from a little further away.
static void on_pointer(ChanceGraph *self, double right, double down, GtkGestureDrag *drag)
{
    double x = 0;
    gtk_gesture_drag_get_start_point(drag, &x, NULL);
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t position = 0; self->review && position <= review_length(self->review); position++) {
        double distance = fabs(spot_of(self, position).x - x - right);
        if (right == 0 && position > 0 && distance < SNAP_PIXELS &&
            review_verdict(self->review, position).grade >= GRADE_INACCURACY)
            distance -= SNAP_PIXELS;
        if (distance < least) {
            least = distance;
            nearest = position;
        }
    }
    if (self->review && nearest != self->current)
        self->chosen(nearest, self->data);
}

static void on_pressed(ChanceGraph *self, double x, double y, GtkGestureDrag *drag)
{
    on_pointer(self, 0, 0, drag);
}

static void chance_graph_class_init(ChanceGraphClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void chance_graph_init(ChanceGraph *self)
{
    gtk_drawing_area_set_content_height(&self->parent, HEIGHT);
    gtk_drawing_area_set_draw_func(&self->parent, draw, NULL, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    widget_set_name_for_reader(self, _("Graph of winning chances"));
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_pointer), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

ChanceGraph *chance_graph_new(const BoardGame *kind, PositionChosen chosen, gpointer data)
{
    ChanceGraph *self = g_object_new(TYPE_CHANCE_GRAPH, NULL);
    self->kind = kind;
    self->chosen = chosen;
    self->data = data;
    return self;
}

void chance_graph_show(ChanceGraph *self, const Review *review, size_t current)
{
    self->review = review;
    self->current = current;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
