#include "app/board/move-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/board/appearance.h"
#include "app/shell/widgets.h"

typedef struct {
    RecordNode *node;
    char text[MOVE_TEXT_SIZE];
    guint row;
    Side column;
} Entry;

struct _MoveList {
    AdwBin parent;
    Settings *settings;
    NodeChosen chosen;
    gpointer data;
    NodeSign sign;
    gpointer sign_data;

    GtkWidget *view;
    GtkStringList *rows; // Only its length matters.
    GPtrArray *bound;    // The GtkListItems that show a row now.
    GArray *entries;     // Of Entry, by ply.
    Game *game;          // At the end of the line, for writing further moves.
    Notation notation;
    size_t current_ply;
};

G_DEFINE_FINAL_TYPE(MoveList, move_list, ADW_TYPE_BIN)

static Entry *entry_at(MoveList *self, size_t index)
{
    return &g_array_index(self->entries, Entry, index);
}

// A row holds one or two moves, so its first is between `row` and twice that.
static const Entry *find_entry(MoveList *self, guint row, Side column)
{
    for (size_t i = MIN(2 * (size_t)row + 2, self->entries->len); i-- > row;) {
        const Entry *entry = entry_at(self, i);
        if (entry->row < row)
            break;
        if (entry->row == row && entry->column == column)
            return entry;
    }
    return NULL;
}

static void fill_button(MoveList *self, GtkWidget *button, const Entry *entry)
{
    const RecordNode *node = entry ? entry->node : NULL;
    const char *sign = node && self->sign ? self->sign(node, self->sign_data) : NULL;
    bool branches = node && self->chosen && node->parent->child->sibling;
    bool commented = node && self->chosen && node->comment && !sign;
    g_autofree char *text = g_strconcat(entry ? entry->text : "", sign ? sign : "",
                                        commented ? " *" : "", branches ? " ›" : "", NULL);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
    widget_set_name_for_reader(button, text);
    g_object_set_data(G_OBJECT(button), "node", (gpointer)node);
    gtk_widget_set_can_target(button, node && self->chosen);
    widget_set_class(button, "current", node && node->ply == self->current_ply);
    widget_set_class(button, "undone", node && !self->chosen && node->ply > self->current_ply);
}

static void fill_row(GtkListItem *item, MoveList *self)
{
    guint row = gtk_list_item_get_position(item);
    GtkWidget *number = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    g_autofree char *text = g_strdup_printf("%u", row + 1);
    gtk_label_set_text(GTK_LABEL(number), text);
    GtkWidget *pair = gtk_widget_get_next_sibling(number);
    fill_button(self, gtk_widget_get_first_child(pair), find_entry(self, row, SIDE_FIRST));
    fill_button(self, gtk_widget_get_last_child(pair), find_entry(self, row, SIDE_SECOND));
}

static void on_clicked(MoveList *self, GObject *button)
{
    RecordNode *node = g_object_get_data(button, "node");
    if (node && self->chosen)
        self->chosen(node, self->data);
}

static GtkWidget *move_button(MoveList *self)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, "focusable", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    return button;
}

static void on_setup(MoveList *self, GtkListItem *item)
{
    GtkWidget *number = widget_label("", "dim-label numeric");
    g_object_set(number, "width-chars", 3, "xalign", 1.0, NULL);
    GtkWidget *pair =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 2, move_button(self), move_button(self), NULL);
    g_object_set(pair, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    gtk_list_item_set_child(item, widget_box(GTK_ORIENTATION_HORIZONTAL, 8, number, pair, NULL));
    gtk_list_item_set_activatable(item, FALSE);
}

static void on_bind(MoveList *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    fill_row(item, self);
}

static void on_unbind(MoveList *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

static void scroll_to_current(MoveList *self)
{
    if (self->entries->len == 0)
        return;
    size_t index = CLAMP(self->current_ply, 1, self->entries->len) - 1;
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", entry_at(self, index)->row);
}

static gboolean scroll_once(GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
    scroll_to_current(APP_MOVE_LIST(self));
    return G_SOURCE_REMOVE;
}

// A list cannot scroll before it has a height, nor while it is being given one.
static void on_height_changed(GtkWidget *self)
{
    gtk_widget_add_tick_callback(self, scroll_once, NULL, NULL);
}

static void finalize(GObject *object)
{
    MoveList *self = APP_MOVE_LIST(object);
    g_ptr_array_unref(self->bound);
    g_array_unref(self->entries);
    game_free(self->game);
    G_OBJECT_CLASS(move_list_parent_class)->finalize(object);
}

static void move_list_class_init(MoveListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void move_list_init(MoveList *self)
{
    self->bound = g_ptr_array_new();
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    self->rows = gtk_string_list_new(NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_object_connect(factory, "swapped-object-signal::setup", on_setup, self,
                     "swapped-object-signal::bind", on_bind, self, "swapped-object-signal::unbind",
                     on_unbind, self, NULL);
    self->view = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->rows))), factory);
    widget_set_name_for_reader(self->view, _("Moves"));
    widget_set_margins(self->view, 4);
    gtk_widget_set_can_focus(self->view, FALSE);
    widget_add_classes(self, "panel moves");
    adw_bin_set_child(ADW_BIN(self), widget_scroller(self->view));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)),
                            "notify::page-size", G_CALLBACK(on_height_changed), self,
                            G_CONNECT_SWAPPED);
}

MoveList *move_list_new(Settings *settings, NodeChosen chosen, gpointer data)
{
    MoveList *self = g_object_new(TYPE_MOVE_LIST, NULL);
    self->settings = settings;
    self->chosen = chosen;
    self->data = data;
    return self;
}

void move_list_set_signs(MoveList *self, NodeSign sign, gpointer data)
{
    self->sign = sign;
    self->sign_data = data;
}

static bool append_entry(MoveList *self, RecordNode *node)
{
    if (game_check(self->game, node->move))
        return false;
    Entry entry = {.node = node, .column = game_side_to_move(self->game)};
    if (self->entries->len > 0) {
        const Entry *last = entry_at(self, self->entries->len - 1);
        entry.row = last->row + (entry.column <= last->column);
    }
    game_format_move(self->game, node->move, self->notation, entry.text);
    g_array_append_val(self->entries, entry);
    return !game_play(self->game, node->move);
}

// Writes only the moves that differ from the line shown before.
static void follow_line(MoveList *self, RecordNode *end)
{
    size_t length = end->ply;
    g_autofree RecordNode **line = g_new(RecordNode *, length + 1);
    for (RecordNode *node = end; node; node = node->parent)
        line[node->ply] = node;
    size_t shared = 0;
    for (; shared < MIN(length, self->entries->len) &&
           self->game->moves[shared] == line[shared + 1]->move;
         shared++)
        entry_at(self, shared)->node = line[shared + 1];
    g_array_set_size(self->entries, (guint)shared);
    while (self->game->ply > shared)
        game_undo(self->game);
    while (shared < length && append_entry(self, line[shared + 1]))
        shared++;
}

static void resize_rows(MoveList *self)
{
    guint wanted = self->entries->len > 0 ? entry_at(self, self->entries->len - 1)->row + 1 : 0;
    guint present = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    if (wanted < present) {
        if (wanted == 0)
            widget_halt_scrolling(self->view);
        gtk_string_list_splice(self->rows, wanted, present - wanted, NULL);
    } else if (wanted > present) {
        g_autofree const char **blanks = g_new0(const char *, wanted - present + 1);
        for (guint i = 0; i < wanted - present; i++)
            blanks[i] = "";
        gtk_string_list_splice(self->rows, present, 0, blanks);
    }
}

void move_list_show(MoveList *self, const Record *record, RecordNode *current)
{
    Notation notation = appearance_notation(self->settings);
    if (!self->game || strcmp(self->game->setup, record->setup) != 0 ||
        notation != self->notation) {
        game_free(self->game);
        self->game = game_new(record->rules, record->setup, NULL);
        self->notation = notation;
        g_array_set_size(self->entries, 0);
    }
    if (self->game)
        follow_line(self, record_line_end(current));
    self->current_ply = current->ply;
    resize_rows(self);
    g_ptr_array_foreach(self->bound, (GFunc)fill_row, self);
    scroll_to_current(self);
}
