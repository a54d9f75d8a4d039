#include <glib/gi18n.h>

#include "app/board/board-view-private.h"
#include "app/shell/widgets.h"

#define TYPE_BOARD_CELL (board_cell_get_type())
G_DECLARE_FINAL_TYPE(BoardCell, board_cell, APP, BOARD_CELL, GtkWidget)

struct _BoardCell {
    GtkWidget parent;
    int point;
};

G_DEFINE_FINAL_TYPE(BoardCell, board_cell, GTK_TYPE_WIDGET)

static void on_activate(GtkWidget *cell, const char *action, GVariant *parameter)
{
    BoardView *view = APP_BOARD_VIEW(gtk_widget_get_parent(cell));
    view->callbacks->chosen(APP_BOARD_CELL(cell)->point, view->data);
}

static void board_cell_class_init(BoardCellClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID_CELL);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "point.activate", NULL, on_activate);
}

static void board_cell_init(BoardCell *self)
{
}

void board_cells_clear(BoardView *self)
{
    for (int point = 0; point < DIAGRAM_POINTS; point++)
        g_clear_pointer(&self->cells[point], gtk_widget_unparent);
    self->cursor = POINT_NONE;
}

void board_cells_describe(BoardView *self, int point)
{
    if (point == POINT_NONE || !self->cells[point])
        return;
    char name[POINT_TEXT_SIZE];
    self->kind->format_point(point, name);
    uint8_t piece = self->diagram.pieces[point];
    // Translators: read aloud for a point of the board, as in "h2, red cannon".
    g_autofree char *text =
        g_strdup_printf(point == self->selected ? _("%s, %s, selected") : _("%s, %s"), name,
                        piece ? self->kind->piece_name(piece) : _("empty"));
    widget_set_name_for_reader(self->cells[point], text);
}

void board_cells_rebuild(BoardView *self)
{
    bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    board_cells_clear(self);
    int stride = self->kind->art->stride;
    for (int row = self->diagram.rows - 1; row >= 0; row--) {
        for (int column = 0; column < self->diagram.columns; column++) {
            BoardCell *cell = g_object_new(TYPE_BOARD_CELL, "can-target", FALSE, NULL);
            cell->point = row * stride + column;
            self->cells[cell->point] = GTK_WIDGET(cell);
            gtk_widget_set_parent(GTK_WIDGET(cell), GTK_WIDGET(self));
            board_cells_describe(self, cell->point);
        }
    }
    self->cursor = (self->diagram.rows - 1) / 2 * stride + self->diagram.columns / 2;
    gtk_widget_set_focusable(self->cells[self->cursor], TRUE);
    if (had_focus)
        gtk_widget_grab_focus(self->cells[self->cursor]);
}

void board_cells_allocate(BoardView *self)
{
    int side = (int)self->layout.cell;
    for (int point = 0; point < DIAGRAM_POINTS; point++) {
        if (!self->cells[point])
            continue;
        Spot spot = layout_spot(&self->layout, point);
        // GTK insists on a measurement before each allocation.
        gtk_widget_measure(self->cells[point], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                           NULL);
        gtk_widget_size_allocate(
            self->cells[point],
            &(GtkAllocation){(int)spot.x - side / 2, (int)spot.y - side / 2, side, side}, -1);
    }
}

// Only the cursor's cell takes the focus, so Tab leaves the board in one step.
void board_cells_move_cursor(BoardView *self, int point)
{
    int before = self->cursor;
    self->cursor = point;
    gtk_widget_set_focusable(self->cells[point], TRUE);
    gtk_widget_grab_focus(self->cells[point]);
    if (before != point)
        gtk_widget_set_focusable(self->cells[before], FALSE);
}
