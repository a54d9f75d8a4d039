#include "app/library/collection-page.h"

#include <glib/gi18n.h>

#include "app/files/describe.h"
#include "app/library/game-list.h"
#include "app/library/transfer.h"
#include "app/shell/sheet.h"
#include "app/shell/widgets.h"
#include "app/study/study-page.h"
#include "records/read.h"

#define TYPE_COLLECTION (collection_get_type())
G_DECLARE_FINAL_TYPE(Collection, collection, APP, COLLECTION, Page)

struct _Collection {
    Page parent;
    GPtrArray *records;
    GBytes *bytes;
    const char *encoding;
    GameList *list;
    Transfer *transfer;
};

G_DEFINE_FINAL_TYPE(Collection, collection, TYPE_PAGE)

void collection_show_record(Context *context, Record *record, gint64 library_id)
{
    if (!records_is_text_page(record)) {
        study_open(context, record, library_id);
        return;
    }
    g_autofree char *title = describe_players(record);
    GtkWidget *text = widget_paragraph(
        record->root->comment ? record->root->comment : _("This page is empty."), NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(text), 56);
    sheet_present(context, title, text);
    record_free(record);
}

static GameRow *describe_game(guint index, gpointer data)
{
    const Record *record = APP_COLLECTION(data)->records->pdata[index];
    return game_row_new(record, (int)record_line_end(record->root)->ply);
}

static void open_game(guint index, gpointer data)
{
    collection_show_record(page_context(data),
                           record_copy(APP_COLLECTION(data)->records->pdata[index]), 0);
}

ACTION(on_open, Collection)
{
    open_game(game_list_selected(self->list), self);
}

ACTION(on_import, Collection)
{
    transfer_import_bytes(self->transfer, page_title(self), self->bytes, self->encoding);
}

static void enter(Page *page)
{
    game_list_focus(APP_COLLECTION(page)->list);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(APP_COLLECTION(object)->records);
    g_bytes_unref(APP_COLLECTION(object)->bytes);
    G_OBJECT_CLASS(collection_parent_class)->finalize(object);
}

static void collection_class_init(CollectionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
}

static void collection_init(Collection *self)
{
    static const GActionEntry actions[] = {{.name = "open", .activate = on_open},
                                           {.name = "import", .activate = on_import}};
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    page_pack_start(self, widget_button(_("Add All to the Library"), "page.import", NULL));
    page_pack_end(self, widget_button(_("Open"), "page.open", "suggested-action"));
}

void collection_open(Context *context, GPtrArray *records, const char *name, GBytes *bytes,
                     const char *encoding)
{
    static const GameSource source = {describe_game, open_game};
    Collection *self = page_new(TYPE_COLLECTION, context, name);
    self->records = g_ptr_array_ref(records);
    self->bytes = g_bytes_ref(bytes);
    self->encoding = encoding;
    self->list = game_list_new(context->settings, &source, self);
    self->transfer = transfer_new(context);
    game_list_reset(self->list, records->len);
    g_autofree char *count = describe_game_count(records->len);
    page_set_subtitle(self, count);

    GtkWidget *content = widget_box(GTK_ORIENTATION_VERTICAL, 8, self->list, self->transfer, NULL);
    widget_set_margins(content, 12);
    page_set_content(self, content);
    page_push(self);
}
