#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "app/board/appearance.h"
#include "app/board/board-view-private.h"
#include "app/shell/widgets.h"

enum { SLIDE_MS = 190, DROP_MS = 130, MIN_SIDE = 300 };

static const Motion no_motion = {.path = {POINT_NONE, POINT_NONE}};

G_DEFINE_FINAL_TYPE(BoardView, board_view, GTK_TYPE_WIDGET)

static void append_mark(BoardView *self, GtkSnapshot *snapshot, const Mark *mark)
{
    cairo_rectangle_t bounds = mark_bounds(mark, &self->layout);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(bounds.x, bounds.y, bounds.width, bounds.height));
    mark_paint(cr, mark, &self->layout);
    cairo_destroy(cr);
}

static void append_resting_pieces(BoardView *self, GtkSnapshot *snapshot)
{
    // From the top down, so that each shadow falls under the next piece.
    for (int i = 0; i < DIAGRAM_POINTS; i++) {
        int point = self->flipped ? i : DIAGRAM_POINTS - 1 - i;
        uint8_t piece =
            point == self->motion.path.to ? self->motion.captured : self->diagram.pieces[point];
        if (piece && !(self->dragging && point == self->selected))
            sprites_append_piece(&self->sprites, snapshot, piece, point == self->selected,
                                 layout_spot(&self->layout, point), 1);
    }
}

static void append_moving_piece(BoardView *self, GtkSnapshot *snapshot)
{
    Motion motion = self->motion;
    Spot spot = layout_spot(&self->layout, motion.path.to);
    double zoom = 1 + 0.3 * (1 - motion.progress);
    if (motion.path.from != POINT_NONE) {
        Spot from = layout_spot(&self->layout, motion.path.from);
        spot = (Spot){from.x + (spot.x - from.x) * motion.progress,
                      from.y + (spot.y - from.y) * motion.progress};
        zoom = 1 + 0.1 * sin(motion.progress * G_PI);
    }
    sprites_append_piece(&self->sprites, snapshot, self->diagram.pieces[motion.path.to], false,
                         spot, zoom);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BoardView *self = APP_BOARD_VIEW(widget);
    if (self->diagram.columns == 0)
        return;
    sprites_prepare(&self->sprites, &self->layout, gtk_widget_get_scale_factor(widget));
    sprites_append_board(&self->sprites, snapshot);
    append_resting_pieces(self, snapshot);
    if (self->motion.path.to != POINT_NONE)
        append_moving_piece(self, snapshot);
    for (size_t i = 0; i < self->marks.count; i++)
        append_mark(self, snapshot, &self->marks.marks[i]);

    int aimed = self->cursor_shown     ? self->cursor
                : self->follow_pointer ? self->hovered
                                       : POINT_NONE;
    if (aimed != POINT_NONE)
        append_mark(
            self, snapshot,
            &(Mark){.kind = MARK_CORNERS, .point = aimed, .from = aimed, .colour = MARK_RED});
    if (self->dragging)
        sprites_append_piece(&self->sprites, snapshot, self->diagram.pieces[self->selected], true,
                             self->pointer, 1.08);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BoardView *self = APP_BOARD_VIEW(widget);
    BoardStyle style = appearance_style(self->settings);
    style.flipped = self->flipped;
    self->layout = layout_fit(&self->diagram, style, width, height);
    board_cells_allocate(self);
    gtk_widget_queue_draw(widget);
}

static gboolean grab_focus(GtkWidget *widget)
{
    BoardView *self = APP_BOARD_VIEW(widget);
    return self->cursor != POINT_NONE && gtk_widget_grab_focus(self->cells[self->cursor]);
}

// Only the keyboard moves the focus this way, so its cursor is wanted.
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool taken = GTK_WIDGET_CLASS(board_view_parent_class)->focus(widget, direction);
    APP_BOARD_VIEW(widget)->cursor_shown = taken;
    gtk_widget_queue_draw(widget);
    return taken;
}

static void unmap(GtkWidget *widget)
{
    sprites_clear(&APP_BOARD_VIEW(widget)->sprites);
    GTK_WIDGET_CLASS(board_view_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    BoardView *self = APP_BOARD_VIEW(object);
    g_clear_object(&self->animation);
    board_cells_clear(self);
    G_OBJECT_CLASS(board_view_parent_class)->dispose(object);
}

static void board_view_class_init(BoardViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    widget->unmap = unmap;
    widget->size_allocate = size_allocate;
    widget->grab_focus = grab_focus;
    widget->focus = move_focus;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
}

static void on_animation_step(double progress, gpointer data)
{
    BoardView *self = data;
    self->motion.progress = progress;
    if (progress >= 1)
        self->motion = no_motion;
    gtk_widget_queue_draw(data);
}

static void board_view_init(BoardView *self)
{
    self->selected = self->hovered = self->cursor = self->pressed = POINT_NONE;
    self->motion = no_motion;
    self->animation =
        adw_timed_animation_new(GTK_WIDGET(self), 0, 1, SLIDE_MS,
                                adw_callback_animation_target_new(on_animation_step, self, NULL));
    g_object_set(self, "hexpand", TRUE, "vexpand", TRUE, "width-request", MIN_SIDE,
                 "height-request", MIN_SIDE, NULL);
    widget_set_name_for_reader(self, _("Board"));
    board_input_install(self);
}

BoardView *board_view_new(const BoardGame *kind, Settings *settings,
                          const BoardCallbacks *callbacks, gpointer data)
{
    BoardView *self = g_object_new(TYPE_BOARD_VIEW, NULL);
    self->kind = kind;
    self->diagram.art = kind->art;
    self->settings = settings;
    self->callbacks = callbacks;
    self->data = data;
    g_signal_connect_object(settings, "changed", G_CALLBACK(gtk_widget_queue_allocate), self,
                            G_CONNECT_SWAPPED);
    return self;
}

// The one piece that arrived or moved between two diagrams, if that is all that happened.
static Motion find_motion(const Diagram *before, const Diagram *after)
{
    int changed[2];
    int count = 0;
    for (int point = 0; point < DIAGRAM_POINTS; point++) {
        if (before->pieces[point] == after->pieces[point])
            continue;
        if (count == 2)
            return no_motion;
        changed[count++] = point;
    }
    if (count == 1 && !before->pieces[changed[0]])
        return (Motion){.path = {POINT_NONE, changed[0]}};
    for (int i = 0; count == 2 && i < 2; i++) {
        int from = changed[i];
        int to = changed[1 - i];
        if (after->pieces[to] && after->pieces[to] == before->pieces[from])
            return (Motion){.path = {from, to}, .captured = before->pieces[to]};
    }
    return no_motion;
}

static void animate(BoardView *self, Motion motion)
{
    adw_animation_reset(self->animation);
    self->motion = motion;
    if (motion.path.to == POINT_NONE)
        return;
    adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(self->animation),
                                     motion.path.from == POINT_NONE ? DROP_MS : SLIDE_MS);
    adw_animation_play(self->animation);
}

void board_view_set_diagram(BoardView *self, const Diagram *diagram)
{
    Diagram before = self->diagram;
    self->diagram = *diagram;
    bool resized = before.columns != diagram->columns;
    if (!resized && memcmp(before.pieces, diagram->pieces, sizeof before.pieces) == 0)
        return;
    // A piece that was dragged is at its new point already.
    animate(self, resized || self->dragging ? no_motion : find_motion(&before, diagram));
    board_view_select(self, POINT_NONE);
    if (resized) {
        self->hovered = POINT_NONE;
        board_cells_rebuild(self);
        gtk_widget_queue_allocate(GTK_WIDGET(self));
        return;
    }
    for (int point = 0; point < DIAGRAM_POINTS; point++) {
        if (before.pieces[point] != diagram->pieces[point])
            board_cells_describe(self, point);
    }
}

void board_view_set_marks(BoardView *self, const MarkList *marks)
{
    self->marks.count = marks->count;
    memcpy(self->marks.marks, marks->marks, marks->count * sizeof(Mark));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void board_view_select(BoardView *self, int point)
{
    int before = self->selected;
    self->selected = point;
    self->dragging = false;
    board_cells_describe(self, before);
    board_cells_describe(self, point);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

int board_view_selected(BoardView *self)
{
    return self->selected;
}

void board_view_follow_pointer(BoardView *self, bool follow)
{
    self->follow_pointer = follow;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void board_view_yield_arrows(BoardView *self)
{
    self->yields_arrows = true;
}

void board_view_set_flipped(BoardView *self, bool flipped)
{
    self->flipped = flipped;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

bool board_view_flipped(BoardView *self)
{
    return self->flipped;
}
