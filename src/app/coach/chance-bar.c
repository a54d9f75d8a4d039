#include "app/coach/chance-bar.h"

#include "app/coach/chance-graph.h"

enum { HEIGHT = 12 };

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
    int percent = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(area), "percent"));
    ink_rounded_rectangle(cr, 0.5, 0.5, width - 1, height - 1, (height - 1) / 2.0);
    cairo_set_line_width(cr, 1);
    ink_set(cr, 0x8C7F70, 0.7);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    if (percent < 0)
        return;
    ink_set(cr, side_colour(kind, SIDE_SECOND), 1);
    cairo_paint(cr);
    ink_set(cr, side_colour(kind, SIDE_FIRST), 1);
    cairo_rectangle(cr, 0, 0, width * percent / 100.0, height);
    cairo_fill(cr);
}

GtkWidget *chance_bar_new(const BoardGame *kind)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar), draw, (gpointer)kind, NULL);
    chance_bar_show(bar, -1);
    return bar;
}

void chance_bar_show(GtkWidget *bar, int percent)
{
    g_object_set_data(G_OBJECT(bar), "percent", GINT_TO_POINTER(percent));
    gtk_widget_queue_draw(bar);
}
