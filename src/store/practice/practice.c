#include "store/practice/practice.h"

#include "store/sql.h"

const char store_practice_schema[] =
    "CREATE TABLE review ("
    " game INTEGER PRIMARY KEY REFERENCES game (id) ON DELETE CASCADE, text TEXT NOT NULL);"
    "CREATE TABLE played_game ("
    " game INTEGER PRIMARY KEY, rules TEXT NOT NULL, first_is_player INTEGER NOT NULL,"
    " second_is_player INTEGER NOT NULL, level INTEGER NOT NULL, outcome INTEGER NOT NULL);"
    "CREATE TABLE mistake ("
    " rules TEXT NOT NULL, key INTEGER NOT NULL, game INTEGER NOT NULL, text TEXT NOT NULL,"
    " showings INTEGER NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (rules, key));"
    "CREATE TABLE puzzle_attempt ("
    " id INTEGER PRIMARY KEY, rules TEXT NOT NULL, key INTEGER NOT NULL, solved INTEGER NOT NULL,"
    " rating INTEGER NOT NULL, time INTEGER NOT NULL);";

bool practice_save_review(Store *store, gint64 library_id, const char *text, GError **error)
{
    return sql_run(store, error, "INSERT OR REPLACE INTO review VALUES (?, ?)", "ls", library_id,
                   text);
}

char *practice_load_review(Store *store, gint64 library_id, GError **error)
{
    SqlRows rows = sql_query(store, "SELECT text FROM review WHERE game = ?", "l", library_id);
    g_autofree char *text = sql_next(&rows) ? g_strdup(sql_text(&rows, 0)) : NULL;
    return sql_finish(&rows, error) ? g_steal_pointer(&text) : NULL;
}

bool practice_note_game(Store *store, const PlayedGame *game, GError **error)
{
    return sql_run(store, error, "INSERT OR REPLACE INTO played_game VALUES (?, ?, ?, ?, ?, ?)",
                   "lsiiii", game->library_id, game->rules->name, game->is_player[SIDE_FIRST],
                   game->is_player[SIDE_SECOND], game->level, game->outcome);
}

bool practice_player_sides(Store *store, gint64 library_id, bool is_player[2], GError **error)
{
    SqlRows rows =
        sql_query(store, "SELECT first_is_player, second_is_player FROM played_game WHERE game = ?",
                  "l", library_id);
    bool found = sql_next(&rows);
    for (int side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        is_player[side] = found && sqlite3_column_int(rows.row, side);
    return sql_finish(&rows, error);
}

bool practice_run(Store *store, const Rules *rules, int *run, GError **error)
{
    SqlRows rows = sql_query(store,
                             "SELECT level, outcome FROM played_game WHERE rules = ? AND level > 0"
                             " ORDER BY game DESC",
                             "s", rules->name);
    *run = 0;
    if (sql_next(&rows)) {
        int level = sqlite3_column_int(rows.row, 0);
        int outcome = sqlite3_column_int(rows.row, 1);
        do
            *run += outcome;
        while (sql_next(&rows) && sqlite3_column_int(rows.row, 0) == level &&
               sqlite3_column_int(rows.row, 1) == outcome);
    }
    return sql_finish(&rows, error);
}

bool practice_add_mistake(Store *store, const NewMistake *mistake, gint64 now, GError **error)
{
    return sql_run(store, error,
                   "INSERT INTO mistake VALUES (?, ?, ?, ?, 0, ?) ON CONFLICT DO UPDATE"
                   " SET game = excluded.game, text = excluded.text, showings = 0,"
                   " due = excluded.due WHERE game != excluded.game",
                   "sllsl", mistake->rules->name, mistake->key, mistake->library_id, mistake->text,
                   now);
}

char *practice_due_mistake(Store *store, const Rules *rules, gint64 now, gint64 *key, int *showings,
                           GError **error)
{
    SqlRows rows = sql_query(store,
                             "SELECT text, key, showings FROM mistake WHERE rules = ?"
                             " AND due BETWEEN 1 AND ? ORDER BY due, rowid LIMIT 1",
                             "sl", rules->name, now);
    g_autofree char *text = NULL;
    if (sql_next(&rows)) {
        text = g_strdup(sql_text(&rows, 0));
        *key = sqlite3_column_int64(rows.row, 1);
        *showings = sqlite3_column_int(rows.row, 2);
    }
    return sql_finish(&rows, error) ? g_steal_pointer(&text) : NULL;
}

bool practice_postpone_mistake(Store *store, const Rules *rules, gint64 key, gint64 due,
                               GError **error)
{
    return sql_run(
        store, error,
        "UPDATE mistake SET showings = showings + 1, due = ? WHERE rules = ? AND key = ?", "lsl",
        due, rules->name, key);
}

bool practice_note_attempt(Store *store, const Rules *rules, gint64 key, bool solved, int rating,
                           gint64 now, GError **error)
{
    return sql_run(store, error, "INSERT INTO puzzle_attempt VALUES (NULL, ?, ?, ?, ?, ?)", "sliil",
                   rules->name, key, solved, rating, now);
}

GHashTable *practice_tried(Store *store, const Rules *rules, gint64 since, GError **error)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    SqlRows rows = sql_query(store, "SELECT key FROM puzzle_attempt WHERE rules = ? AND time >= ?",
                             "sl", rules->name, since);
    while (sql_next(&rows)) {
        gint64 key = sqlite3_column_int64(rows.row, 0);
        g_hash_table_add(keys, g_memdup2(&key, sizeof key));
    }
    return sql_finish(&rows, error) ? g_steal_pointer(&keys) : NULL;
}

bool practice_standing(Store *store, const Rules *rules, gint64 now, Standing *standing,
                       GError **error)
{
    SqlRows rows = sql_query(
        store,
        "SELECT (SELECT rating FROM puzzle_attempt WHERE rules = ?1 ORDER BY id DESC LIMIT 1), *"
        " FROM (SELECT count(*), sum(solved) FROM puzzle_attempt WHERE rules = ?1),"
        " (SELECT sum(due BETWEEN 1 AND ?2), sum(due > ?2), sum(due = 0)"
        " FROM mistake WHERE rules = ?1)",
        "sl", rules->name, now);
    int *const fields[] = {&standing->rating,           &standing->attempts,
                           &standing->solved,           &standing->mistakes_due,
                           &standing->mistakes_waiting, &standing->mistakes_learnt};
    bool found = sql_next(&rows);
    for (int i = 0; i < (int)G_N_ELEMENTS(fields); i++)
        *fields[i] = found ? sqlite3_column_int(rows.row, i) : 0;
    return sql_finish(&rows, error);
}
