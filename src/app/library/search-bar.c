#include "app/library/search-bar.h"

#include <glib/gi18n.h>

#include "app/board/board-game.h"
#include "app/shell/widgets.h"

enum { FIELD_PLAYER, FIELD_EVENT, FIELD_FROM, FIELD_UNTIL, FIELD_COUNT };
typedef enum { SHELF_ALL, SHELF_GOMOKU, SHELF_XIANGQI, SHELF_PLAYED } Shelf;

struct _SearchBar {
    AdwBin parent;
    GtkWidget *fields[FIELD_COUNT];
    GtkWidget *shelf;
    GtkWidget *result; // "Any", then each Result.
    GtkWidget *by_position;
    Game *position;
};

G_DEFINE_FINAL_TYPE(SearchBar, search_bar, ADW_TYPE_BIN)

static void announce(SearchBar *self)
{
    g_signal_emit_by_name(self, "changed");
}

static GtkWidget *text_field(SearchBar *self, const char *name, int width, bool expands)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "width-chars", width,
                                    "max-width-chars", width, "hexpand", expands, NULL);
    widget_set_name_for_reader(field, name);
    g_signal_connect_swapped(field, "changed", G_CALLBACK(announce), self);
    return field;
}

static GtkWidget *choice(SearchBar *self, const char *name, const char *const *labels)
{
    GtkWidget *list = gtk_drop_down_new_from_strings(labels);
    widget_set_name_for_reader(list, name);
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(announce), self);
    return list;
}

static void finalize(GObject *object)
{
    game_free(APP_SEARCH_BAR(object)->position);
    G_OBJECT_CLASS(search_bar_parent_class)->finalize(object);
}

static void search_bar_class_init(SearchBarClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", TYPE_SEARCH_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void search_bar_init(SearchBar *self)
{
    self->fields[FIELD_PLAYER] = text_field(self, _("Player"), 6, true);
    self->fields[FIELD_EVENT] = text_field(self, _("Event"), 6, true);
    self->fields[FIELD_FROM] = text_field(self, _("From date"), 9, false);
    self->fields[FIELD_UNTIL] = text_field(self, _("Until date"), 9, false);
    for (int i = FIELD_FROM; i <= FIELD_UNTIL; i++)
        gtk_widget_set_tooltip_text(self->fields[i],
                                    _("A year, a month or a day, such as 1999 or 1999-05-31"));
    self->shelf =
        choice(self, _("Games"),
               (const char *[]){_("All games"), _("Gomoku"), _("Xiangqi"), _("Played here"), NULL});
    self->result = choice(self, _("Result"),
                          (const char *[]){_("Any result"), _("Unfinished"), "1-0", "0-1",
                                           C_("result", "Draw"), NULL});
    self->by_position =
        gtk_check_button_new_with_label(_("Only games that reach the position on the study board"));
    g_signal_connect_swapped(self->by_position, "toggled", G_CALLBACK(announce), self);

    GtkWidget *row = widget_box(GTK_ORIENTATION_HORIZONTAL, 6, self->fields[FIELD_PLAYER],
                                self->fields[FIELD_EVENT], self->fields[FIELD_FROM],
                                self->fields[FIELD_UNTIL], self->shelf, self->result, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      widget_box(GTK_ORIENTATION_VERTICAL, 6, row, self->by_position, NULL));
}

SearchBar *search_bar_new(const Game *position)
{
    SearchBar *self = g_object_new(TYPE_SEARCH_BAR, NULL);
    self->position = position ? game_copy(position) : NULL;
    g_object_set(self->by_position, "visible", position != NULL, "active", position != NULL, NULL);
    return self;
}

static const char *text_of(SearchBar *self, int field)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->fields[field]));
}

static const char *date_of(SearchBar *self, int field)
{
    const char *text = text_of(self, field);
    bool readable = !*text || library_is_date(text);
    widget_set_class(self->fields[field], "error", !readable);
    return readable ? text : NULL;
}

LibraryQuery search_bar_query(SearchBar *self)
{
    Shelf shelf = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->shelf));
    guint result = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->result));
    return (LibraryQuery){
        .rules = shelf == SHELF_GOMOKU    ? gomoku_art.rules
                 : shelf == SHELF_XIANGQI ? xiangqi_art.rules
                                          : NULL,
        .player = text_of(self, FIELD_PLAYER),
        .event = text_of(self, FIELD_EVENT),
        .from = date_of(self, FIELD_FROM),
        .until = date_of(self, FIELD_UNTIL),
        .has_result = result > 0,
        .result = result > 0 ? (Result)(result - 1) : RESULT_NONE,
        .played_here = shelf == SHELF_PLAYED,
        .position = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->by_position))
                        ? self->position
                        : NULL,
    };
}
