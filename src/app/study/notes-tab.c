// The comment on the current move, and the lines that branch from it.

#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/shell/plain-paste.h"
#include "app/shell/text-view.h"
#include "app/shell/widgets.h"
#include "app/study/study-private.h"
#include "tabletop/endings.h"

typedef struct {
    Study *study;
    GtkWidget *root;
    GtkTextBuffer *comment;
    GtkWidget *placeholder;
    GtkWidget *branches;
    StatusCard *status;
    bool updating;
} Notes;

static char *typed_comment(Notes *self)
{
    char *text = NULL;
    g_object_get(self->comment, "text", &text, NULL);
    return text;
}

static void on_comment_typed(GObject *root)
{
    Notes *self = g_object_get_data(root, "notes");
    gtk_widget_set_visible(self->placeholder, gtk_text_buffer_get_char_count(self->comment) == 0);
    if (self->updating)
        return;
    g_autofree char *text = typed_comment(self);
    record_set_comment(self->study->cursor->node, text);
    study_note_edit(self->study);
}

static void show_comment(Notes *self)
{
    const char *comment = self->study->cursor->node->comment;
    g_autofree char *shown = typed_comment(self);
    if (g_strcmp0(shown, comment ? comment : "") == 0)
        return;
    self->updating = true;
    gtk_text_buffer_set_text(self->comment, comment ? comment : "", -1);
    self->updating = false;
}

static void show_branches(Notes *self)
{
    const Cursor *cursor = self->study->cursor;
    const RecordNode *first = cursor->node->child;
    bool branches = first && first->sibling;
    gtk_widget_set_visible(self->branches, branches);
    widget_remove_children(self->branches);
    g_autofree MarkList *marks = g_new0(MarkList, 1);
    int index = 0;
    for (const RecordNode *node = first; branches && node; node = node->sibling, index++) {
        char move[MOVE_TEXT_SIZE];
        game_format_move(cursor->game, node->move,
                         appearance_notation(page_context(self->study)->settings), move);
        g_autofree char *letter =
            index < 26 ? g_strdup_printf("%c", 'A' + index) : g_strdup_printf("%d", index + 1);
        g_autofree char *label = g_strdup_printf("%s  %s", letter, move);
        g_autofree char *action = g_strdup_printf("page.choose(uint32 %u)", node->move);
        GtkWidget *button = widget_button(label, action, "compact");
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_flow_box_append(GTK_FLOW_BOX(self->branches), button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
        marks_add_move(marks, self->study->kind->art, node->move,
                       index == 0 ? MARK_GREEN : MARK_BLUE, letter, index > 0);
    }
    // The main line is drawn last, on top.
    for (size_t i = 0; i < marks->count / 2; i++) {
        Mark earlier = marks->marks[i];
        marks->marks[i] = marks->marks[marks->count - 1 - i];
        marks->marks[marks->count - 1 - i] = earlier;
    }
    game_board_set_overlay(self->study->board, marks);
}

static void show_status(Notes *self)
{
    const BoardGame *kind = self->study->kind;
    const Cursor *cursor = self->study->cursor;
    Outcome outcome = game_outcome(cursor->game);
    if (outcome.result == RESULT_NONE && !cursor->node->child &&
        record_on_main_line(cursor->node) && cursor->record->result != RESULT_NONE)
        outcome =
            outcome_of(cursor->record->result,
                       cursor->record->reason ? ending_from_code(cursor->record->reason) : NULL);
    if (outcome.result != RESULT_NONE) {
        g_autofree char *why = board_game_explain(kind, cursor->game, outcome);
        status_card_show(self->status, STATUS_URGENT, board_game_verdict(kind, outcome.result),
                         why);
        return;
    }
    Advice advice = kind->advise(cursor->game);
    status_card_show(self->status, STATUS_CALM, _(kind->to_move[game_side_to_move(cursor->game)]),
                     advice.text);
    status_card_add_choices(self->status, &advice);
    g_free(advice.text);
}

static void refresh(GObject *root)
{
    Notes *self = g_object_get_data(root, "notes");
    if (!gtk_widget_get_mapped(self->root))
        return;
    show_comment(self);
    show_branches(self);
    show_status(self);
}

static void on_hidden(Notes *self)
{
    game_board_set_overlay(self->study->board, NULL);
}

static GtkWidget *comment_box(Notes *self)
{
    GtkWidget *view = text_view_new();
    g_object_set(view, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin", 10,
                 "right-margin", 10, "top-margin", 8, "bottom-margin", 8, NULL);
    widget_set_name_for_reader(view, _("Comment"));
    plain_paste_install(GTK_TEXT_VIEW(view));
    self->comment = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    self->placeholder = widget_label(_("Write a comment…"), "dim-label");
    g_object_set(self->placeholder, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START,
                 "margin-start", 10, "margin-top", 8, "can-target", FALSE, NULL);
    GtkWidget *box =
        g_object_new(GTK_TYPE_OVERLAY, "child", widget_scroller(view), "height-request", 64, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(box), self->placeholder);
    gtk_widget_add_css_class(box, "panel");
    return box;
}

GtkWidget *study_notes_tab(Study *study)
{
    Notes *self = g_new0(Notes, 1);
    self->study = study;
    self->status = status_card_new();
    self->branches =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "min-children-per-line", 3, "max-children-per-line", 4, NULL);
    GtkWidget *editing = widget_box(GTK_ORIENTATION_HORIZONTAL, 6,
                                    widget_button(_("Promote"), "page.promote", "compact"),
                                    widget_button(_("Make Main Line"), "page.make-main", "compact"),
                                    widget_button(_("Delete"), "page.delete", "compact"), NULL);
    for (GtkWidget *button = gtk_widget_get_first_child(editing); button;
         button = gtk_widget_get_next_sibling(button))
        g_object_set(button, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
    GtkWidget *scroller = widget_scroller(widget_box(GTK_ORIENTATION_VERTICAL, 6, self->status,
                                                     self->branches, comment_box(self), NULL));
    gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(scroller), 170);
    self->root = widget_box(GTK_ORIENTATION_VERTICAL, 6, scroller, editing, NULL);

    g_object_set_data_full(G_OBJECT(self->root), "notes", self, g_free);
    // The buffer outlives the page.
    g_signal_connect_object(self->comment, "changed", G_CALLBACK(on_comment_typed), self->root,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self->root, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect_swapped(self->root, "unmap", G_CALLBACK(on_hidden), self);
    g_object_connect(study, "swapped-object-signal::position-changed", refresh, self->root,
                     "swapped-object-signal::tree-changed", refresh, self->root, NULL);
    return self->root;
}
