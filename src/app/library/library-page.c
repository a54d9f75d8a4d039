#include "app/library/library-page.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/compat.h"
#include "app/files/describe.h"
#include "app/library/collection-page.h"
#include "app/library/game-list.h"
#include "app/library/search-bar.h"
#include "app/library/transfer.h"
#include "app/shell/widgets.h"
#include "app/shell/window.h"
#include "app/study/study-page.h"
#include "records/read.h"

enum { TYPING_PAUSE_MS = 150 };

#define TYPE_LIBRARY (library_get_type())
G_DECLARE_FINAL_TYPE(Library, library, APP, LIBRARY, Page)

struct _Library {
    Page parent;
    SearchBar *search;
    GameList *list;
    GtkWidget *nothing;
    Transfer *transfer;
    GArray *ids; // Oldest first; the list shows them newest first.
    gint64 id_to_delete;
    guint search_timer;
};

G_DEFINE_FINAL_TYPE(Library, library, TYPE_PAGE)

static gint64 id_at(Library *self, guint index)
{
    return g_array_index(self->ids, gint64, self->ids->len - 1 - index);
}

static GameRow *describe_game(guint index, gpointer data)
{
    int plies = 0;
    Record *record =
        library_load_details(page_context(data)->store, id_at(data, index), &plies, NULL);
    GameRow *row = game_row_new(record, plies);
    record_free(record);
    return row;
}

// Where the main line reaches `position`, or else its start.
static void go_to_position(Study *study, const Game *position)
{
    Cursor *cursor = cursor_new(study_cursor(study)->record, NULL);
    while (game_position_key(cursor->game) != game_position_key(position) && cursor_forward(cursor))
        continue;
    if (game_position_key(cursor->game) == game_position_key(position))
        study_go(study, cursor->node);
    cursor_free(cursor);
}

static void open_game(guint index, gpointer data)
{
    Library *self = data;
    Context *context = page_context(self);
    gint64 id = id_at(self, index);
    g_autoptr(GError) error = NULL;
    Record *record = library_load(context->store, id, &error);
    const Game *position = search_bar_query(self->search).position;
    if (!record) {
        context_toast(context, "%s", error->message);
    } else if (position) {
        Study *study = study_open(context, record, id);
        if (study)
            go_to_position(study, position);
    } else {
        collection_show_record(context, record, id);
    }
}

static bool has_text(const char *field)
{
    return field && *field;
}

static void explain_empty_list(Library *self, const LibraryQuery *query)
{
    bool narrowed = query->rules || has_text(query->player) || has_text(query->event) ||
                    has_text(query->from) || has_text(query->until) || query->has_result ||
                    query->played_here || query->position;
    g_object_set(self->nothing, "title", narrowed ? _("No game matches") : _("No games here"),
                 "description",
                 narrowed ? _("Try part of a name, or clear some of the search.")
                          : _("Finished games land in the library by themselves. Import your "
                              "own files, or drop them on the window."),
                 NULL);
}

static void search(Library *self)
{
    g_clear_handle_id(&self->search_timer, g_source_remove);
    LibraryQuery query = search_bar_query(self->search);
    g_autoptr(GError) error = NULL;
    GArray *ids = library_search(page_context(self)->store, &query, &error);
    if (!ids) {
        context_toast(page_context(self), "%s", error->message);
        return;
    }
    // Coming back from a game, the list keeps its place, though the game's details may have
    // changed.
    guint selected = game_list_selected(self->list);
    bool same_games =
        ids->len == self->ids->len &&
        (ids->len == 0 || memcmp(ids->data, self->ids->data, ids->len * sizeof(gint64)) == 0);
    game_list_reset(self->list, 0);
    g_array_unref(self->ids);
    self->ids = ids;
    game_list_reset(self->list, ids->len);
    if (same_games && selected < ids->len)
        game_list_select(self->list, selected);

    g_autofree char *count = describe_game_count(ids->len);
    page_set_subtitle(self, count);
    explain_empty_list(self, &query);
    gtk_widget_set_visible(self->nothing, ids->len == 0);
    static const char *const need_games[] = {"open", "delete", "export"};
    for (size_t i = 0; i < G_N_ELEMENTS(need_games); i++)
        page_enable_action(self, need_games[i], ids->len > 0);
}

static gboolean on_typing_paused(gpointer self)
{
    search(self);
    return G_SOURCE_REMOVE;
}

static void search_soon(Library *self)
{
    g_clear_handle_id(&self->search_timer, g_source_remove);
    self->search_timer = g_timeout_add(TYPING_PAUSE_MS, on_typing_paused, self);
}

ACTION(on_open, Library)
{
    open_game(game_list_selected(self->list), self);
}

static void delete_chosen(GtkWidget *page)
{
    Library *self = APP_LIBRARY(page);
    g_autoptr(GError) error = NULL;
    if (!library_delete(page_context(self)->store, self->id_to_delete, &error))
        context_toast(page_context(self), "%s", error->message);
    search(self);
}

ACTION(on_delete, Library)
{
    self->id_to_delete = id_at(self, game_list_selected(self->list));
    Record *record =
        library_load_details(page_context(self)->store, self->id_to_delete, NULL, NULL);
    g_autofree char *name = record ? describe_players(record) : NULL;
    record_free(record);
    compat_confirm(self, _("Delete this game for good?"), name, _("Delete"), true, delete_chosen);
}

static void import_chosen(GtkWidget *page, GFile *file)
{
    transfer_import_file(APP_LIBRARY(page)->transfer, file);
}

ACTION(on_import_files, Library)
{
    compat_choose_files(self, _("Import Games"), true, import_chosen);
}

ACTION(on_import_folder, Library)
{
    compat_choose_folder(self, _("Import a Folder of Games"), import_chosen);
}

static void export_chosen(GtkWidget *page, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    if (path)
        transfer_export(APP_LIBRARY(page)->transfer, APP_LIBRARY(page)->ids, path);
    else
        context_toast(page_context(page), "%s", _("Choose a folder on this computer."));
}

ACTION(on_export, Library)
{
    Record *newest = library_load_details(page_context(self)->store, id_at(self, 0), NULL, NULL);
    g_autofree char *name =
        g_strconcat(_("Library"), ".",
                    newest ? records_format_for_rules(newest->rules)->extensions[0] : "pgn", NULL);
    record_free(newest);
    compat_choose_save_file(self, _("Export the Games in the List"), name, export_chosen);
}

static void enter(Page *page)
{
    search(APP_LIBRARY(page));
    game_list_focus(APP_LIBRARY(page)->list);
}

static void leave(Page *page)
{
    g_clear_handle_id(&APP_LIBRARY(page)->search_timer, g_source_remove);
}

static void finalize(GObject *object)
{
    g_array_unref(APP_LIBRARY(object)->ids);
    G_OBJECT_CLASS(library_parent_class)->finalize(object);
}

static void library_class_init(LibraryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
    APP_PAGE_CLASS(class)->leave = leave;
}

static void library_init(Library *self)
{
    static const GActionEntry actions[] = {
        {.name = "open", .activate = on_open},
        {.name = "delete", .activate = on_delete},
        {.name = "import-files", .activate = on_import_files},
        {.name = "import-folder", .activate = on_import_folder},
        {.name = "export", .activate = on_export},
    };
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    self->ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    page_pack_start(self, widget_button(_("Import Files…"), "page.import-files", NULL));
    page_pack_start(self, widget_icon_button("folder-open-symbolic", _("Import a Folder…"),
                                             "page.import-folder"));
    page_pack_start(self, widget_button(_("Export…"), "page.export", NULL));
    page_pack_end(self, widget_button(_("Open"), "page.open", "suggested-action"));
    page_pack_end(self, widget_icon_button("user-trash-symbolic", _("Delete"), "page.delete"));
}

static Library *push_library(Context *context, const Game *position)
{
    static const GameSource source = {describe_game, open_game};
    Library *self = page_new(TYPE_LIBRARY, context, _("Library"));
    self->search = search_bar_new(position);
    self->list = game_list_new(context->settings, &source, self);
    self->transfer = transfer_new(context);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(search_soon), self);
    g_signal_connect_swapped(self->transfer, "finished", G_CALLBACK(search), self);
    widget_bind_keys(self->list, "Delete", "page.delete");

    self->nothing = g_object_new(ADW_TYPE_STATUS_PAGE, "can-target", FALSE, NULL);
    GtkOverlay *layers = g_object_new(GTK_TYPE_OVERLAY, "child", self->list, NULL);
    gtk_overlay_add_overlay(layers, self->nothing);
    GtkWidget *content =
        widget_box(GTK_ORIENTATION_VERTICAL, 8, self->search, layers, self->transfer, NULL);
    widget_set_margins(content, 12);
    page_set_content(self, content);
    page_push(self);
    return self;
}

void library_open(Context *context, const Game *position)
{
    Page *top = window_top_page(APP_WINDOW(context->window));
    if (position || !APP_IS_LIBRARY(top) || search_bar_query(APP_LIBRARY(top)->search).position)
        push_library(context, position);
}

void library_open_importing(Context *context, GSList *files)
{
    Page *top = window_top_page(APP_WINDOW(context->window));
    Library *self = APP_IS_LIBRARY(top) ? APP_LIBRARY(top) : push_library(context, NULL);
    for (; files; files = files->next)
        transfer_import_file(self->transfer, files->data);
}
