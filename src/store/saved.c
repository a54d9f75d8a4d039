#include "store/saved.h"

#include <glib/gi18n.h>

#include "store/library.h"
#include "store/record_text.h"
#include "store/store_private.h"

// Each write takes a revision above all others, so it both orders the games and tells a window
// whether its row is still as it left it.
const char store_saved_schema[] =
    "CREATE TABLE saved (id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,"
    " updated INTEGER NOT NULL, ply INTEGER NOT NULL, initial INTEGER NOT NULL,"
    " increment INTEGER NOT NULL,"
    " clock_a INTEGER NOT NULL, computer_a INTEGER NOT NULL, level_a INTEGER NOT NULL,"
    " engine_a TEXT, name_a TEXT,"
    " clock_b INTEGER NOT NULL, computer_b INTEGER NOT NULL, level_b INTEGER NOT NULL,"
    " engine_b TEXT, name_b TEXT,"
    " rules TEXT NOT NULL, setup TEXT NOT NULL, tags TEXT NOT NULL, result TEXT NOT NULL,"
    " reason TEXT, tree TEXT NOT NULL);";

#define SAVED_COLUMNS                                                                              \
    RECORD_COLUMNS ", id, revision, updated, ply, initial, increment,"                             \
                   " clock_a, computer_a, level_a, engine_a, name_a,"                              \
                   " clock_b, computer_b, level_b, engine_b, name_b"
enum { ID = RECORD_COLUMN_COUNT, REVISION, UPDATED, PLY, INITIAL, INCREMENT, FIRST_SEAT };
enum { SEAT_CLOCK, SEAT_COMPUTER, SEAT_LEVEL, SEAT_ENGINE, SEAT_NAME, SEAT_COLUMN_COUNT };

// Deletes the slot's row, unless another window has written to it since. Says which in `*owned`.
static bool release(Store *store, const SavedSlot *slot, bool *owned, GError **error)
{
    bool done = sql_run(store, error, "DELETE FROM saved WHERE id = ? AND revision = ?", "ll",
                        slot->id, slot->revision);
    *owned = done && sql_changes(store) > 0;
    return done;
}

static bool write_in_progress(Store *store, SavedSlot *slot, const Match *match, Millis now,
                              GError **error)
{
    const Record *record = match_record(match);
    g_autofree char *tags = record_text_tags(record);
    g_autofree char *tree = record_text_tree(record, NULL, NULL, error);
    gint64 revision;
    bool owned;
    if (!tree || !store_number(store, "SELECT max(revision) FROM saved", &revision, error) ||
        !release(store, slot, &owned, error))
        return false;
    revision = (revision & G_MAXINT64 / 2) + 1; // A damaged value must not overflow.

    const MatchSettings *settings = match_settings(match);
    const Player *a = &settings->players[SEAT_A];
    const Player *b = &settings->players[SEAT_B];
    bool written = sql_run(
        store, error,
        "INSERT INTO saved (" SAVED_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?,"
        " nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "ssssssllllllliissliiss", record->rules->name, record->setup, tags,
        result_text(record->result), record->reason, tree, owned ? slot->id : 0, revision,
        g_get_real_time() / G_USEC_PER_SEC, (gint64)match_node(match)->ply, settings->time.initial,
        settings->time.increment, match_clock(match, SEAT_A, now), a->kind == PLAYER_COMPUTER,
        a->level, a->engine, a->name, match_clock(match, SEAT_B, now), b->kind == PLAYER_COMPUTER,
        b->level, b->engine, b->name);
    *slot = (SavedSlot){.id = sql_last_id(store), .revision = revision};
    return written;
}

static bool write_finished(Store *store, SavedSlot *slot, const Record *record, GError **error)
{
    bool owned;
    if (!release(store, slot, &owned, error))
        return false;
    *slot = (SavedSlot){.library_id = slot->library_id};
    if (record->move_count == 0 ||
        (slot->library_id != 0 && library_update(store, slot->library_id, record, NULL)))
        return true;
    if (sqlite3_get_autocommit(store->db))
        return store_fail(store, SQLITE_FULL, error); // The failed update undid the transaction.
    slot->library_id = library_add(store, record, LIBRARY_PLAYED, error);
    return slot->library_id != 0;
}

bool saved_write(Store *store, SavedSlot *slot, const Match *match, Millis now, GError **error)
{
    SavedSlot next = *slot;
    store_set_durable(store, true);
    bool written =
        sql_begin(store, error) &&
        sql_end(store,
                match_is_over(match) ? write_finished(store, &next, match_record(match), error)
                                     : write_in_progress(store, &next, match, now, error),
                error);
    store_set_durable(store, false);
    if (written)
        *slot = next;
    return written;
}

bool saved_write_clocks(Store *store, const SavedSlot *slot, const Match *match, Millis now,
                        GError **error)
{
    if (match_settings(match)->time.initial == 0 || slot->id == 0)
        return true;
    return sql_run(store, error,
                   "UPDATE saved SET clock_a = ?, clock_b = ? WHERE id = ? AND revision = ?",
                   "llll", match_clock(match, SEAT_A, now), match_clock(match, SEAT_B, now),
                   slot->id, slot->revision);
}

static bool move_to_library(Store *store, const SavedSlot *slot, GError **error)
{
    SqlRows rows =
        sql_query(store, "SELECT " RECORD_COLUMNS " FROM saved WHERE id = ? AND revision = ?", "ll",
                  slot->id, slot->revision);
    Record *record = sql_next(&rows) ? record_text_read(&rows, NULL) : NULL;
    bool owned;
    bool moved = sql_finish(&rows, error) && (!record || release(store, slot, &owned, error));
    if (moved && record && record->move_count > 0)
        moved = library_add(store, record, LIBRARY_PLAYED, error) != 0;
    record_free(record);
    return moved;
}

bool saved_retire(Store *store, SavedSlot *slot, GError **error)
{
    SavedSlot old = *slot;
    *slot = (SavedSlot){0};
    return old.id == 0 ||
           (sql_begin(store, error) && sql_end(store, move_to_library(store, &old, error), error));
}

static Millis read_millis(const SqlRows *rows, int column)
{
    return CLAMP(sqlite3_column_int64(rows->row, column), 0, G_MAXINT32);
}

static Match *read_match(const SqlRows *rows)
{
    Record *record = record_text_read(rows, NULL);
    if (!record)
        return NULL;
    MatchSettings settings = {.time = {read_millis(rows, INITIAL), read_millis(rows, INCREMENT)}};
    Millis clocks[2];
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++) {
        int base = FIRST_SEAT + (int)seat * SEAT_COLUMN_COUNT;
        clocks[seat] = read_millis(rows, base + SEAT_CLOCK);
        settings.players[seat] = (Player){
            sqlite3_column_int(rows->row, base + SEAT_COMPUTER) ? PLAYER_COMPUTER : PLAYER_PERSON,
            CLAMP(sqlite3_column_int(rows->row, base + SEAT_LEVEL), 0, LEVEL_MAX),
            sql_text(rows, base + SEAT_ENGINE),
            sql_text(rows, base + SEAT_NAME),
        };
    }
    RecordNode *node = record->root;
    while (node->child && node->ply < sqlite3_column_int64(rows->row, PLY))
        node = node->child;
    return match_restore(record, node, &settings, clocks, NULL);
}

static void free_saved_game(void *data)
{
    SavedGame *game = data;
    match_free(game->match);
    g_free(game);
}

static GPtrArray *read_games(Store *store, const char *rules, guint limit, GError **error)
{
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(free_saved_game);
    SqlRows rows = sql_query(store,
                             "SELECT " SAVED_COLUMNS " FROM saved WHERE ?1 IS NULL OR rules = ?1"
                             " ORDER BY revision DESC",
                             "s", rules);
    while (games->len < limit && sql_next(&rows)) {
        SavedGame game = {
            .slot = {.id = sqlite3_column_int64(rows.row, ID),
                     .revision = sqlite3_column_int64(rows.row, REVISION)},
            .match = read_match(&rows),
            .updated = sqlite3_column_int64(rows.row, UPDATED),
        };
        if (game.match)
            g_ptr_array_add(games, g_memdup2(&game, sizeof game));
        else
            store_set_notice(store, _("A stored game is damaged and cannot be read."));
    }
    return sql_finish(&rows, error) ? g_steal_pointer(&games) : NULL;
}

Match *saved_resume(Store *store, const Rules *rules, SavedSlot *slot, GError **error)
{
    g_autoptr(GPtrArray) games = read_games(store, rules->name, 1, error);
    *slot = (SavedSlot){0};
    if (!games || games->len == 0)
        return NULL;
    SavedGame *game = games->pdata[0];
    *slot = game->slot;
    return g_steal_pointer(&game->match);
}

GPtrArray *saved_list(Store *store, GError **error)
{
    return read_games(store, NULL, G_MAXUINT, error);
}
