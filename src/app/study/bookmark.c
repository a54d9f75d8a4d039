// Each game that is opened covers the one before, so a deep study board keeps only its place.
#include "app/coach/entries.h"
#include "app/study/study-private.h"

typedef struct {
    Record *record;
    RecordNode *node;
    gint64 library_id;
    bool flipped;
    char *tab;
} Place;

static void place_free(gpointer data)
{
    Place *place = data;
    record_free(place->record);
    g_free(place->tab);
    g_free(place);
}

static Page *rebuild(Context *context, gpointer data)
{
    Place *place = data;
    Study *study = study_new(context, g_steal_pointer(&place->record), place->library_id);
    cursor_go(study->cursor, place->node);
    board_view_set_flipped(game_board_view(study->board), place->flipped);
    study_show_tab(study, place->tab);
    return APP_PAGE(study);
}

static RecordNode *twin_of(const Cursor *cursor, const Record *copy)
{
    RecordNode *twin = copy->root;
    for (const RecordNode *node = cursor->record->root; node != cursor->node;
         node = record_next(node))
        twin = record_next(twin);
    return twin;
}

bool study_bookmark(Page *page, Bookmark *bookmark)
{
    Study *study = APP_STUDY(page);
    if (!keeper_has_stored_all(study->keeper) || coach_is_reviewing(study))
        return false;
    // GTK may keep the page alive for a while, and it needs its record until then.
    Record *copy = record_copy(study->record);
    Place *place = g_new(Place, 1);
    *place = (Place){.record = copy,
                     .node = twin_of(study->cursor, copy),
                     .library_id = study_library_id(study),
                     .flipped = board_view_flipped(game_board_view(study->board)),
                     .tab = g_strdup(gtk_stack_get_visible_child_name(study->tabs))};
    *bookmark = (Bookmark){place, rebuild, place_free};
    return true;
}
