#include "store/scratch.h"

char *scratch_path(const char *name)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    return g_build_filename(g_get_user_data_dir(), name, NULL);
}

Store *scratch_open(void)
{
    g_autofree char *path = scratch_path("games.db");
    g_autoptr(GError) error = NULL;
    Store *store = store_open(path, &error);
    g_assert_no_error(error);
    return store;
}

Match *scratch_match(const Rules *rules, const char *setup, const char *moves)
{
    const MatchSettings settings = {{SAMPLE_PERSON, SAMPLE_PERSON}, {600000, 0}};
    return match_new(sample_record(rules, setup, moves), &settings, NULL);
}

void scratch_play(Match *match, Move move, Millis now)
{
    const Reason *refusal;
    match_play(match, move, now, &refusal);
    g_assert_null(refusal);
}

void scratch_save(Store *store, SavedSlot *slot, const Match *match, Millis now)
{
    g_autoptr(GError) error = NULL;
    saved_write(store, slot, match, now, &error);
    g_assert_no_error(error);
}

gint64 scratch_add(Store *store, const Record *record)
{
    g_autoptr(GError) error = NULL;
    gint64 id = library_add(store, record, LIBRARY_IMPORTED, &error);
    g_assert_no_error(error);
    return id;
}

guint scratch_count(Store *store, LibraryQuery query)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) ids = library_search(store, &query, &error);
    g_assert_no_error(error);
    return ids->len;
}

guint scratch_count_saved(Store *store)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) games = saved_list(store, &error);
    g_assert_no_error(error);
    return games->len;
}
