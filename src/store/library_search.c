// Questions about the whole library: search and the opening explorer.
#include <glib/gi18n.h>

#include "store/fold.h"
#include "store/library_rows.h"
#include "store/store_private.h"

enum { ANY_RESULT = -1, LAST_DATE = 99999999, WHOLE_PERIOD = 99 };
enum { HIT_GAME, HIT_MOVE, HIT_RESULT };

typedef void (*HitFunc)(const SqlRows *hit, void *data);

// Visits the games that reached the position, by rising id.
static bool each_hit(Store *store, const Game *position, HitFunc visit, void *data, GError **error)
{
    gint64 last;
    if (!store_number(store, "SELECT max(segment) FROM game_position", &last, error))
        return false;
    if (last > G_MAXINT / LIBRARY_SEGMENT_GAMES)
        return store_fail(store, SQLITE_CORRUPT, error);
    gint64 key = (gint64)game_position_key(position);
    for (gint64 segment = 0; segment <= last; segment++) {
        SqlRows hits = sql_query(store,
                                 "SELECT game, move, result FROM game_position"
                                 " WHERE segment = ? AND key = ? ORDER BY game",
                                 "ll", segment, key);
        while (sql_next(&hits))
            visit(&hits, data);
        if (!sql_finish(&hits, error))
            return false;
    }
    return true;
}

static void collect_id(const SqlRows *hit, void *ids)
{
    gint64 id = sqlite3_column_int64(hit->row, HIT_GAME);
    g_array_append_val((GArray *)ids, id);
}

static bool is_given(const char *text)
{
    return text && *text;
}

bool library_is_date(const char *text)
{
    return library_date_number(text, 0) != 0;
}

static bool check_date(const char *text, GError **error)
{
    if (!is_given(text) || library_is_date(text))
        return true;
    g_set_error(error, STORE_ERROR, STORE_ERROR_FAILED,
                _("“%s” is not a date such as 1999, 1999-05 or 1999-05-31."), text);
    return false;
}

static bool search_details(Store *store, const LibraryQuery *query, GArray *ids, GError **error)
{
    g_autofree char *player = fold_text(query->player);
    g_autofree char *event = fold_text(query->event);
    // Asking for any date leaves out the games that have none.
    int from = is_given(query->from) ? library_date_number(query->from, 0) : is_given(query->until);
    int until =
        is_given(query->until) ? library_date_number(query->until, WHOLE_PERIOD) : LAST_DATE;
    SqlRows rows = sql_query(
        store,
        "SELECT id FROM game_summary WHERE (?1 IS NULL OR rules = ?1)"
        " AND (?2 IS NULL OR instr(players, ?2)) AND (?3 IS NULL OR instr(event, ?3))"
        " AND date BETWEEN ?4 AND ?5 AND (?6 < 0 OR result = ?6) AND (NOT ?7 OR origin = ?8)"
        " ORDER BY id",
        "sssiiiii", query->rules ? query->rules->name : NULL, *player ? player : NULL,
        *event ? event : NULL, from, until, query->has_result ? (int)query->result : ANY_RESULT,
        (int)query->played_here, (int)LIBRARY_PLAYED);
    while (sql_next(&rows))
        collect_id(&rows, ids);
    return sql_finish(&rows, error);
}

static bool asks_only_for_position(const LibraryQuery *query)
{
    return query->position && (!query->rules || query->rules == query->position->rules) &&
           !is_given(query->player) && !is_given(query->event) && !is_given(query->from) &&
           !is_given(query->until) && !query->has_result && !query->played_here;
}

// Both are in rising order.
static void keep_common(GArray *ids, const GArray *others)
{
    guint kept = 0;
    guint other = 0;
    for (guint i = 0; i < ids->len; i++) {
        gint64 id = g_array_index(ids, gint64, i);
        while (other < others->len && g_array_index(others, gint64, other) < id)
            other++;
        if (other < others->len && g_array_index(others, gint64, other) == id)
            g_array_index(ids, gint64, kept++) = id;
    }
    g_array_set_size(ids, kept);
}

GArray *library_search(Store *store, const LibraryQuery *query, GError **error)
{
    if (!check_date(query->from, error) || !check_date(query->until, error))
        return NULL;
    g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(gint64));
    if (query->position && !each_hit(store, query->position, collect_id, hits, error))
        return NULL;
    if (asks_only_for_position(query))
        return g_steal_pointer(&hits);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    if (!search_details(store, query, ids, error))
        return NULL;
    if (query->position)
        keep_common(ids, hits);
    return g_steal_pointer(&ids);
}

static void count_move(const SqlRows *hit, void *tallies)
{
    const char *move = sql_text(hit, HIT_MOVE);
    int result = sqlite3_column_int(hit->row, HIT_RESULT);
    if (!*move || result < RESULT_NONE || result > RESULT_DRAW)
        return;
    LibraryMove *tally = g_hash_table_lookup(tallies, move);
    if (!tally) {
        tally = g_new0(LibraryMove, 1);
        g_hash_table_insert(tallies, g_strdup(move), tally);
    }
    tally->games++;
    tally->results[result]++;
}

static int compare_popularity(const void *a, const void *b)
{
    const LibraryMove *x = a;
    const LibraryMove *y = b;
    return x->games != y->games ? y->games - x->games : (x->move > y->move) - (x->move < y->move);
}

GArray *library_explore(Store *store, const Game *position, GError **error)
{
    g_autoptr(GHashTable) tallies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!each_hit(store, position, count_move, tallies, error))
        return NULL;
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(LibraryMove));
    GHashTableIter iterator;
    void *text;
    void *value;
    g_hash_table_iter_init(&iterator, tallies);
    while (g_hash_table_iter_next(&iterator, &text, &value)) {
        LibraryMove *tally = value;
        if (!game_parse_move(position, text, &tally->move))
            g_array_append_vals(moves, tally, 1);
    }
    g_array_sort(moves, compare_popularity);
    return moves;
}
