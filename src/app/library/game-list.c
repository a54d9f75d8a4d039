#include "app/library/game-list.h"

#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/board/board-game.h"
#include "app/shell/widgets.h"

typedef enum {
    COLUMN_FIRST,
    COLUMN_SECOND,
    COLUMN_RESULT,
    COLUMN_EVENT,
    COLUMN_DATE,
    COLUMN_MOVES,
    COLUMN_COUNT
} Column;

struct _GameRow {
    GObject parent;
    const BoardGame *kind;
    char *texts[COLUMN_COUNT];
};

G_DEFINE_FINAL_TYPE(GameRow, game_row, G_TYPE_OBJECT)

static void game_row_finalize(GObject *object)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        g_free(APP_GAME_ROW(object)->texts[column]);
    G_OBJECT_CLASS(game_row_parent_class)->finalize(object);
}

static void game_row_class_init(GameRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = game_row_finalize;
}

static void game_row_init(GameRow *self)
{
}

GameRow *game_row_new(const Record *record, int plies)
{
    GameRow *self = g_object_new(TYPE_GAME_ROW, NULL);
    if (!record) {
        self->texts[COLUMN_EVENT] = g_strdup(_("This game cannot be read."));
        return self;
    }
    const char *title = record_tag(record, "Title");
    self->kind = board_game_for(record->rules);
    self->texts[COLUMN_FIRST] = g_strdup(record_player(record, SIDE_FIRST));
    self->texts[COLUMN_SECOND] = g_strdup(record_player(record, SIDE_SECOND));
    self->texts[COLUMN_RESULT] = g_strdup(board_game_verdict(self->kind, record->result));
    self->texts[COLUMN_EVENT] = g_strdup(title ? title : record_tag(record, "Event"));
    self->texts[COLUMN_DATE] = g_strdup(record_tag(record, "Date"));
    self->texts[COLUMN_MOVES] = g_strdup_printf("%d", plies);
    return self;
}

// The model. GTK wants the same object for a row for as long as it holds one, so rows in use are
// remembered, weakly.

#define TYPE_GAME_ROWS (game_rows_get_type())
G_DECLARE_FINAL_TYPE(GameRows, game_rows, APP, GAME_ROWS, GObject)

struct _GameRows {
    GObject parent;
    const GameSource *source;
    gpointer data;
    guint count;
    GameRow **in_use; // By index.
};

static GType get_item_type(GListModel *model)
{
    return TYPE_GAME_ROW;
}

static guint get_n_items(GListModel *model)
{
    return APP_GAME_ROWS(model)->count;
}

static gpointer get_item(GListModel *model, guint index)
{
    GameRows *self = APP_GAME_ROWS(model);
    if (index >= self->count)
        return NULL;
    if (self->in_use[index])
        return g_object_ref(self->in_use[index]);
    GameRow *row = self->source->describe(index, self->data);
    g_set_weak_pointer(&self->in_use[index], row);
    return row;
}

static void list_model_init(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_n_items;
    model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(GameRows, game_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void game_rows_finalize(GObject *object)
{
    GameRows *self = APP_GAME_ROWS(object);
    for (guint i = 0; i < self->count; i++)
        g_clear_weak_pointer(&self->in_use[i]);
    g_free(self->in_use);
    G_OBJECT_CLASS(game_rows_parent_class)->finalize(object);
}

static void game_rows_class_init(GameRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = game_rows_finalize;
}

static void game_rows_init(GameRows *self)
{
}

struct _GameList {
    AdwBin parent;
    Settings *settings;
    const GameSource *source;
    gpointer data;
    GtkSingleSelection *selection; // The table owns it.
    GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(GameList, game_list, ADW_TYPE_BIN)

static void game_list_class_init(GameListClass *class)
{
}

static void game_list_init(GameList *self)
{
}

static Column column_of(gpointer factory)
{
    return GPOINTER_TO_INT(g_object_get_data(factory, "column"));
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *item, GameList *self)
{
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "xalign", column_of(factory) == COLUMN_MOVES ? 1.0 : 0.0, "ellipsize",
        PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, "hexpand", TRUE, NULL);
    GtkWidget *cell = widget_box(GTK_ORIENTATION_HORIZONTAL, 6, label, NULL);
    if (column_of(factory) <= COLUMN_SECOND)
        gtk_box_prepend(GTK_BOX(cell), appearance_piece_icon(self->settings, NULL, 0, 24));
    gtk_list_item_set_child(item, cell);
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item)
{
    GameRow *row = gtk_list_item_get_item(item);
    Column column = column_of(factory);
    GtkWidget *cell = gtk_list_item_get_child(item);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(cell)),
                       row->texts[column] ? row->texts[column] : "");
    if (column <= COLUMN_SECOND)
        appearance_set_icon_piece(gtk_widget_get_first_child(cell),
                                  row->kind ? row->kind->art : NULL,
                                  row->kind ? row->kind->emblems[column] : 0);
}

static void on_activate(GameList *self, guint index)
{
    self->source->open(index, self->data);
}

static void add_columns(GameList *self, GtkColumnView *table)
{
    static const struct {
        const char *title;
        int digits; // so that the width follows the size of the text
        bool expands;
    } columns[COLUMN_COUNT] = {
        {N_("First player"), 15, true}, {N_("Second player"), 15, true}, {N_("Result"), 12, false},
        {N_("Event"), 20, true},        {N_("Date"), 12, false},         {N_("Moves"), 8, false},
    };
    g_autoptr(PangoLayout) digit = gtk_widget_create_pango_layout(GTK_WIDGET(table), "0");
    int digit_width;
    pango_layout_get_pixel_size(digit, &digit_width, NULL);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
        g_object_set_data(G_OBJECT(factory), "column", GINT_TO_POINTER(i));
        g_object_connect(factory, "object-signal::setup", on_setup, self, "signal::bind", on_bind,
                         NULL, NULL);
        g_autoptr(GtkColumnViewColumn) column =
            gtk_column_view_column_new(_(columns[i].title), factory);
        g_object_set(column, "fixed-width", columns[i].digits * digit_width, "expand",
                     columns[i].expands, "resizable", TRUE, NULL);
        gtk_column_view_append_column(table, column);
    }
}

GameList *game_list_new(Settings *settings, const GameSource *source, gpointer data)
{
    GameList *self = g_object_new(TYPE_GAME_LIST, NULL);
    self->settings = settings;
    self->source = source;
    self->data = data;
    self->selection = gtk_single_selection_new(NULL);
    GtkWidget *table = gtk_column_view_new(GTK_SELECTION_MODEL(self->selection));
    gtk_column_view_set_reorderable(GTK_COLUMN_VIEW(table), FALSE);
    widget_set_name_for_reader(table, _("Games"));
    // GtkColumnView has no way of its own to scroll to a row before GTK 4.12.
    self->rows = gtk_widget_get_last_child(table);
    add_columns(self, GTK_COLUMN_VIEW(table));
    g_signal_connect_swapped(table, "activate", G_CALLBACK(on_activate), self);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", table,
                                                  "vexpand", TRUE, NULL));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_widget_add_css_class(GTK_WIDGET(self), "panel");
    return self;
}

void game_list_reset(GameList *self, guint count)
{
    g_autoptr(GameRows) rows = g_object_new(TYPE_GAME_ROWS, NULL);
    rows->source = self->source;
    rows->data = self->data;
    rows->count = count;
    rows->in_use = g_new0(GameRow *, count);
    widget_halt_scrolling(self->rows);
    // Replacing one model with another at once would search all new rows for the old ones.
    gtk_single_selection_set_model(self->selection, NULL);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(rows));
}

void game_list_select(GameList *self, guint index)
{
    gtk_single_selection_set_selected(self->selection, index);
    gtk_widget_activate_action(self->rows, "list.scroll-to-item", "u", index);
}

void game_list_focus(GameList *self)
{
    gtk_widget_grab_focus(self->rows);
}

guint game_list_selected(GameList *self)
{
    return gtk_single_selection_get_selected(self->selection);
}
