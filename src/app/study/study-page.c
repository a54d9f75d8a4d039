#include <glib/gi18n.h>

#include "app/coach/entries.h"
#include "app/files/describe.h"
#include "app/files/save.h"
#include "app/shell/widgets.h"
#include "app/study/study-private.h"

enum { PANEL_WIDTH = 400 };

G_DEFINE_FINAL_TYPE(Study, study, TYPE_PAGE)

const BoardGame *study_kind(Study *self)
{
    return self->kind;
}

const Cursor *study_cursor(Study *self)
{
    return self->cursor;
}

GameBoard *study_board(Study *self)
{
    return self->board;
}

MoveList *study_move_list(Study *self)
{
    return self->moves;
}

gint64 study_library_id(Study *self)
{
    return keeper_library_id(self->keeper);
}

static void show_record(Study *self)
{
    g_autofree char *title = describe_players(self->record);
    g_autofree char *subtitle = describe_occasion(self->record);
    page_set_title(self, title);
    page_set_subtitle(self, subtitle);
    move_list_show(self->moves, self->record, self->cursor->node);
    RecordNode *node = self->cursor->node;
    page_enable_action(self, "delete", node->parent != NULL);
    page_enable_action(self, "promote", !record_on_main_line(node));
    page_enable_action(self, "make-main", !record_on_main_line(node));
}

static void show_position(Study *self)
{
    game_board_show(self->board, self->cursor->game, true);
    show_record(self);
    g_signal_emit_by_name(self, "position-changed");
}

void study_go(Study *self, RecordNode *node)
{
    bool one_step_on = node->parent == self->cursor->node;
    cursor_go(self->cursor, node);
    show_position(self);
    if (one_step_on)
        game_board_play_sound(self->board);
}

gint64 study_store(Study *self)
{
    keeper_note_edit(self->keeper);
    return keeper_flush(self->keeper) ? keeper_library_id(self->keeper) : 0;
}

void study_note_edit(Study *self)
{
    keeper_note_edit(self->keeper);
    show_record(self);
    g_signal_emit_by_name(self, "tree-changed");
}

void study_play(Study *self, Move move)
{
    study_stop_autoplay(self);
    RecordNode *node = record_find(self->cursor->node, move);
    bool is_new = node == NULL;
    study_go(self, is_new ? record_add(self->record, self->cursor->node, move) : node);
    if (is_new)
        study_note_edit(self);
}

void study_delete_line(Study *self)
{
    if (!self->cursor->node->parent)
        return;
    cursor_delete(self->cursor, self->cursor->node);
    study_note_edit(self);
    show_position(self);
}

void study_add_tab(Study *self, const char *name, const char *title, GtkWidget *tab)
{
    gtk_stack_add_titled(self->tabs, tab, name, title);
}

void study_show_tab(Study *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->tabs, name);
}

static void on_move(Move move, gpointer self)
{
    study_play(self, move);
}

static void on_node(RecordNode *node, gpointer self)
{
    study_stop_autoplay(self);
    study_go(self, node);
}

static GtkWidget *stepping_row(Study *self)
{
    self->autoplay_button =
        widget_icon_button("media-playback-start-symbolic", _("Autoplay"), "page.autoplay");
    GtkWidget *steps = widget_box(
        GTK_ORIENTATION_HORIZONTAL, 0,
        widget_icon_button("go-first-symbolic", _("First Position"), "page.first"),
        widget_icon_button("go-previous-symbolic", _("Previous Move"), "page.undo"),
        self->autoplay_button, widget_icon_button("go-next-symbolic", _("Next Move"), "page.redo"),
        widget_icon_button("go-last-symbolic", _("Last Position"), "page.last"), NULL);
    gtk_widget_add_css_class(steps, "linked");
    self->entry = game_board_new_narrow_entry(self->board);
    return widget_box(GTK_ORIENTATION_HORIZONTAL, 8, steps, self->entry, NULL);
}

static void build(Study *self)
{
    Context *context = page_context(self);
    self->board = game_board_new(context, self->kind, on_move, self);
    board_view_yield_arrows(game_board_view(self->board));
    self->moves = move_list_new(context->settings, on_node, self);
    gtk_widget_set_size_request(GTK_WIDGET(self->moves), -1, 84);
    self->tabs = g_object_new(GTK_TYPE_STACK, "vhomogeneous", FALSE, "hhomogeneous", FALSE,
                              "vexpand", TRUE, NULL);
    study_add_tab(self, "notes", _("Notes"), study_notes_tab(self));
    study_add_tab(self, "explorer", _("Openings"), study_explorer_tab(self));
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, NULL);
    gtk_widget_add_css_class(switcher, "compact");
    GtkWidget *panel = widget_box(GTK_ORIENTATION_VERTICAL, 8, switcher, self->tabs, self->moves,
                                  stepping_row(self), NULL);
    page_set_content(self, board_beside_panel(self->board, panel, PANEL_WIDTH));
}

static void enter(Page *page)
{
    Study *self = APP_STUDY(page);
    // Not the board, which would take the arrow keys.
    gtk_widget_grab_focus(self->autoplay_button);
    show_position(self);
    g_signal_emit_by_name(self, "entered");
}

static void leave(Page *page)
{
    Study *self = APP_STUDY(page);
    study_stop_autoplay(self);
    g_signal_emit_by_name(self, "left");
    keeper_flush(self->keeper);
}

static void finalize(GObject *object)
{
    Study *self = APP_STUDY(object);
    keeper_free(self->keeper);
    cursor_free(self->cursor);
    record_free(self->record);
    G_OBJECT_CLASS(study_parent_class)->finalize(object);
}

static void study_class_init(StudyClass *class)
{
    static const char *const signals[] = {"position-changed", "tree-changed", "entered", "left"};
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
    APP_PAGE_CLASS(class)->leave = leave;
    APP_PAGE_CLASS(class)->bookmark = study_bookmark;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                     0);
}

static void study_init(Study *self)
{
}

static ShownGame game_of(Page *page)
{
    return (ShownGame){APP_STUDY(page)->record, APP_STUDY(page)->cursor->game};
}

Study *study_new(Context *context, Record *record, gint64 library_id)
{
    Error error;
    Cursor *cursor = cursor_new(record, &error);
    if (!cursor) {
        context_toast(context, "%s", error.message);
        record_free(record);
        return NULL;
    }
    Study *self = page_new(TYPE_STUDY, context, "");
    self->kind = board_game_for(record->rules);
    self->record = record;
    self->cursor = cursor;
    self->keeper = keeper_new(context, record, library_id);
    build(self);
    study_install_actions(self);
    coach_attach(self);
    save_install_actions(APP_PAGE(self), record->rules, game_of);
    g_signal_connect_object(context->settings, "changed::board-notation", G_CALLBACK(show_position),
                            self, G_CONNECT_SWAPPED);
    show_position(self);
    return self;
}

Study *study_open(Context *context, Record *record, gint64 library_id)
{
    Study *self = study_new(context, record, library_id);
    if (self)
        page_push(self);
    return self;
}
