#include "app/table/editor-page.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/board/appearance.h"
#include "app/board/game-board.h"
#include "app/board/status-card.h"
#include "app/shell/widgets.h"

// A tool is a piece to put down, or one of these.
enum { TOOL_ERASE = 0, TOOL_MOVE = DIAGRAM_PIECE_CODES };
enum { PANEL_WIDTH = 310, PALETTE_ICON_SIZE = 36 };

#define TYPE_EDITOR (editor_get_type())
G_DECLARE_FINAL_TYPE(Editor, editor, APP, EDITOR, Page)

struct _Editor {
    Page parent;
    const BoardGame *kind;
    PositionEdited edited;
    Game *model;
    Diagram diagram;
    GArray *history; // Of Diagram, for undo.
    Side to_move;
    int tool;
    BoardView *view;
    StatusCard *status;
};

G_DEFINE_FINAL_TYPE(Editor, editor, TYPE_PAGE)

static void show(Editor *self)
{
    const char *fault = NULL;
    int point = POINT_NONE;
    g_autofree char *setup =
        self->kind->setup_from_diagram(self->model, &self->diagram, self->to_move, &fault, &point);
    g_autofree MarkList *marks = g_new0(MarkList, 1);
    g_autoptr(GString) detail = g_string_new(fault);
    if (!setup && point != POINT_NONE) {
        marks_add(marks, MARK_RING, point, MARK_RED);
        g_autofree char *piece = board_game_name_piece(self->kind, &self->diagram, point);
        g_string_append_c(detail, '\n');
        g_string_append_printf(detail, _("At fault: %s."), piece);
    }
    if (setup)
        status_card_show(
            self->status, STATUS_CALM, _("Ready to play"),
            _("Choose a piece above, then click where it goes. A right click removes one."));
    else
        status_card_show(self->status, STATUS_URGENT, _("Play cannot start here"), detail->str);
    board_view_set_diagram(self->view, &self->diagram);
    board_view_set_marks(self->view, marks);
    page_enable_action(self, "done", setup != NULL);
    page_enable_action(self, "undo", self->history->len > 0);
}

static void put(Editor *self, int from, int to, uint8_t piece)
{
    g_array_append_val(self->history, self->diagram);
    if (from != POINT_NONE)
        self->diagram.pieces[from] = 0;
    if (to != POINT_NONE)
        self->diagram.pieces[to] = piece;
    show(self);
}

static void on_dropped(int from, int to, gpointer data)
{
    Editor *self = data;
    put(self, from, to, self->diagram.pieces[from]);
}

static void on_erased(int point, gpointer data)
{
    put(data, point, POINT_NONE, 0);
}

static void on_chosen(int point, gpointer data)
{
    Editor *self = data;
    int selected = board_view_selected(self->view);
    uint8_t there = self->diagram.pieces[point];
    if (self->tool != TOOL_MOVE)
        put(self, POINT_NONE, point, there == self->tool ? 0 : (uint8_t)self->tool);
    else if (selected != POINT_NONE && selected != point)
        on_dropped(selected, point, self);
    else
        board_view_select(self->view, there && selected != point ? point : POINT_NONE);
}

static void on_tool(GSimpleAction *action, GVariant *value, gpointer data)
{
    Editor *self = data;
    g_simple_action_set_state(action, value);
    self->tool = g_variant_get_int32(value);
    board_view_select(self->view, POINT_NONE);
}

static void on_turn(GSimpleAction *action, GVariant *value, gpointer data)
{
    Editor *self = data;
    g_simple_action_set_state(action, value);
    self->to_move = (Side)g_variant_get_int32(value);
    show(self);
}

ACTION(on_undo, Editor)
{
    self->diagram = g_array_index(self->history, Diagram, self->history->len - 1);
    g_array_set_size(self->history, self->history->len - 1);
    show(self);
}

ACTION(on_clear, Editor)
{
    g_array_append_val(self->history, self->diagram);
    memset(self->diagram.pieces, 0, sizeof self->diagram.pieces);
    show(self);
}

ACTION(on_reset, Editor)
{
    g_array_append_val(self->history, self->diagram);
    Game *usual = game_new(self->model->rules, "", NULL);
    memcpy(self->diagram.pieces, diagram_of_game(usual).pieces, sizeof self->diagram.pieces);
    game_free(usual);
    show(self);
}

ACTION(on_done, Editor)
{
    const char *fault = NULL;
    int point = POINT_NONE;
    g_autofree char *setup =
        self->kind->setup_from_diagram(self->model, &self->diagram, self->to_move, &fault, &point);
    Error error;
    Game *position = game_new(self->model->rules, setup, &error);
    if (!position) {
        context_toast(page_context(self), "%s", error.message);
        return;
    }
    page_pop(self);
    self->edited(page_context(self), position);
    game_free(position);
}

static GtkWidget *option_button(const char *action, int value, const char *name, GtkWidget *icon)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "action-name", action, "action-target",
                                     g_variant_new_int32(value), "hexpand", TRUE, NULL);
    if (icon)
        g_object_set(button, "child", icon, "tooltip-text", name, NULL);
    else
        gtk_button_set_label(GTK_BUTTON(button), name);
    widget_set_class(button, "palette", icon != NULL);
    widget_set_name_for_reader(button, name);
    return button;
}

static GtkWidget *button_pair(GtkWidget *first, GtkWidget *second)
{
    GtkWidget *pair = widget_box(GTK_ORIENTATION_HORIZONTAL, 6, first, second, NULL);
    gtk_box_set_homogeneous(GTK_BOX(pair), TRUE);
    return pair;
}

static GtkWidget *palette(Editor *self)
{
    const BoardGame *kind = self->kind;
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4, NULL);
    size_t columns = MAX(kind->palette_size / 2, 2);
    for (size_t i = 0; i < kind->palette_size; i++) {
        uint8_t piece = kind->palette[i];
        GtkWidget *icon = appearance_piece_icon(page_context(self)->settings, kind->art, piece,
                                                PALETTE_ICON_SIZE);
        gtk_grid_attach(GTK_GRID(grid),
                        option_button("page.tool", piece, kind->piece_name(piece), icon),
                        (int)(i % columns), (int)(i / columns), 1, 1);
    }
    return grid;
}

static GtkWidget *build_panel(Editor *self, const char *done_label)
{
    const char *const *to_move = self->kind->to_move;
    GtkWidget *done = widget_button(done_label, "page.done", "suggested-action");
    g_object_set(done, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
    self->status = status_card_new();
    return widget_box(
        GTK_ORIENTATION_VERTICAL, 10, palette(self),
        button_pair(option_button("page.tool", TOOL_MOVE, C_("editor", "Move"), NULL),
                    option_button("page.tool", TOOL_ERASE, C_("editor", "Remove"), NULL)),
        button_pair(option_button("page.turn", SIDE_FIRST, _(to_move[SIDE_FIRST]), NULL),
                    option_button("page.turn", SIDE_SECOND, _(to_move[SIDE_SECOND]), NULL)),
        button_pair(widget_button(_("Empty Board"), "page.clear", NULL),
                    widget_button(_("Usual Start"), "page.reset", NULL)),
        self->status, done, NULL);
}

static void finalize(GObject *object)
{
    game_free(APP_EDITOR(object)->model);
    g_array_unref(APP_EDITOR(object)->history);
    G_OBJECT_CLASS(editor_parent_class)->finalize(object);
}

static void editor_class_init(EditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void editor_init(Editor *self)
{
    static const GActionEntry actions[] = {
        {.name = "tool", .parameter_type = "i", .state = "0", .change_state = on_tool},
        {.name = "turn", .parameter_type = "i", .state = "0", .change_state = on_turn},
        {.name = "undo", .activate = on_undo},
        {.name = "clear", .activate = on_clear},
        {.name = "reset", .activate = on_reset},
        {.name = "done", .activate = on_done},
    };
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    self->history = g_array_new(FALSE, FALSE, sizeof(Diagram));
}

void editor_open(Context *context, const Game *model, const char *done_label, PositionEdited edited)
{
    static const BoardCallbacks callbacks = {on_chosen, on_dropped, on_erased};
    Editor *self = page_new(TYPE_EDITOR, context, _("Position Editor"));
    self->kind = board_game_for(model->rules);
    self->edited = edited;
    self->model = game_copy(model);
    self->diagram = diagram_of_game(model);
    self->view = board_view_new(self->kind, context->settings, &callbacks, self);
    board_view_follow_pointer(self->view, true);
    page_set_content(self,
                     board_beside_panel(self->view, build_panel(self, done_label), PANEL_WIDTH));
    page_pack_start(self, widget_icon_button("edit-undo-symbolic", _("Undo"), "page.undo"));

    int first_tool = self->kind->pieces_move ? TOOL_MOVE : self->kind->palette[0];
    g_action_group_change_action_state(page_actions(self), "tool", g_variant_new_int32(first_tool));
    g_action_group_change_action_state(page_actions(self), "turn",
                                       g_variant_new_int32((int)game_side_to_move(model)));
    page_push(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}
