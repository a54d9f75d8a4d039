#include "store/library_rows.h"

#include <stdlib.h>

#include "gomoku/gomoku.h"
#include "store/fold.h"
#include "store/record_text.h"

// `game` is the truth. The other two tables are derived from it, for searching.
const char store_library_schema[] =
    "CREATE TABLE game (id INTEGER PRIMARY KEY AUTOINCREMENT, origin INTEGER NOT NULL,"
    " rules TEXT NOT NULL, setup TEXT NOT NULL, tags TEXT NOT NULL, result TEXT NOT NULL,"
    " reason TEXT, tree TEXT NOT NULL);"
    "CREATE TABLE game_summary (id INTEGER PRIMARY KEY, origin INTEGER NOT NULL,"
    " rules TEXT NOT NULL, players TEXT NOT NULL, event TEXT NOT NULL, date INTEGER NOT NULL,"
    " result INTEGER NOT NULL, plies INTEGER NOT NULL, fingerprint BLOB NOT NULL);"
    "CREATE INDEX game_by_fingerprint ON game_summary (fingerprint);"
    "CREATE TABLE game_position (segment INTEGER, key INTEGER, game INTEGER, move TEXT NOT NULL,"
    " result INTEGER NOT NULL, PRIMARY KEY (segment, key, game)) WITHOUT ROWID;";

enum { FINGERPRINT_SIZE = 16, SHA256_SIZE = 32 };

typedef struct {
    gint64 key;
    char move[MOVE_TEXT_SIZE];
} PositionRow;

struct LibraryRow {
    const Rules *rules;
    char *setup;
    char *tags;
    Result result;
    char *reason;
    char *tree;

    char *players;
    char *event;
    int date;
    GBytes *fingerprint;
    GArray *positions;
};

// Steps over the next run of digits, taking at most `width` of them.
static int take_digits(const char **text, int width, int *count)
{
    while (**text && **text != '?' && !g_ascii_isdigit(**text))
        ++*text;
    int number = 0;
    for (*count = 0; *count < width && g_ascii_isdigit(**text); ++*count)
        number = number * 10 + g_ascii_digit_value(*(*text)++);
    return number;
}

int library_date_number(const char *text, int unknown)
{
    g_autofree char *folded = fold_text(text);
    const char *at = folded;
    int digits;
    int year = take_digits(&at, 4, &digits);
    if (digits < 4)
        return 0;
    int month = take_digits(&at, 2, &digits);
    int day = take_digits(&at, 2, &digits);
    if (month < 1 || month > 12)
        month = day = unknown;
    else if (day < 1 || day > 31)
        day = unknown;
    return year * 10000 + month * 100 + day;
}

static void note_position(const Game *game, const char *move, void *data)
{
    PositionRow position = {.key = (gint64)game_position_key(game)};
    g_strlcpy(position.move, move, sizeof position.move);
    g_array_append_val((GArray *)data, position);
}

static int compare_tags(const void *a, const void *b)
{
    return strcmp(((const RecordTag *)a)->name, ((const RecordTag *)b)->name);
}

static void hash_text(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

// Ignores what a trip through a file may change: the order of tags, the spelling of the set-up
// and the reason for the result.
static GBytes *fingerprint_of(const Record *record, const LibraryRow *row)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    gint64 start = row->positions->len ? g_array_index(row->positions, PositionRow, 0).key : 0;
    start = GINT64_TO_LE(start);
    g_checksum_update(sum, (const guchar *)&start, sizeof start);
    hash_text(sum, record->rules->name);
    GomokuSetup setup; // A position's key says nothing of the rule.
    if (record->rules == &gomoku_rules && gomoku_setup_parse(record->setup, &setup, NULL))
        hash_text(sum, gomoku_rule_name(setup.board.rule));
    hash_text(sum, result_text(record->result));
    hash_text(sum, row->tree);
    g_autofree RecordTag *tags = g_memdup2(record->tags, record->tag_count * sizeof *tags);
    if (tags)
        qsort(tags, record->tag_count, sizeof *tags, compare_tags);
    for (size_t i = 0; tags && i < record->tag_count; i++) {
        hash_text(sum, tags[i].name);
        hash_text(sum, tags[i].value);
    }
    guint8 digest[SHA256_SIZE];
    gsize size = sizeof digest;
    g_checksum_get_digest(sum, digest, &size);
    return g_bytes_new(digest, FINGERPRINT_SIZE);
}

LibraryRow *library_row_new(const Record *record, GError **error)
{
    g_autoptr(LibraryRow) row = g_new0(LibraryRow, 1);
    row->positions = g_array_new(FALSE, FALSE, sizeof(PositionRow));
    row->tree = record_text_tree(record, note_position, row->positions, error);
    if (!row->tree)
        return NULL;
    row->rules = record->rules;
    row->setup = g_strdup(record->setup);
    row->tags = record_text_tags(record);
    row->result = record->result;
    row->reason = g_strdup(record->reason);
    g_autofree char *first = fold_text(record_player(record, SIDE_FIRST));
    g_autofree char *second = fold_text(record_player(record, SIDE_SECOND));
    row->players = g_strjoin("\n", first, second, NULL);
    row->event = fold_text(record_tag(record, "Event"));
    row->date = library_date_number(record_tag(record, "Date"), 0);
    row->fingerprint = fingerprint_of(record, row);
    return g_steal_pointer(&row);
}

void library_row_free(LibraryRow *row)
{
    g_free(row->setup);
    g_free(row->tags);
    g_free(row->reason);
    g_free(row->tree);
    g_free(row->players);
    g_free(row->event);
    g_bytes_unref(row->fingerprint);
    g_array_unref(row->positions);
    g_free(row);
}

static bool index_row(Store *store, gint64 id, const LibraryRow *row, GError **error)
{
    bool written = sql_run(store, error,
                           "INSERT INTO game_summary SELECT id, origin, rules, ?, ?, ?, ?, ?, ?"
                           " FROM game WHERE id = ?",
                           "ssiiibl", row->players, row->event, row->date, (int)row->result,
                           MAX((int)row->positions->len - 1, 0), row->fingerprint, id);
    // A position that comes round again counts once, with the move first played from it.
    for (guint i = 0; written && i < row->positions->len; i++) {
        const PositionRow *position = &g_array_index(row->positions, PositionRow, i);
        written = sql_run(store, error, "INSERT OR IGNORE INTO game_position VALUES (?,?,?,?,?)",
                          "lllsi", id / LIBRARY_SEGMENT_GAMES, position->key, id, position->move,
                          (int)row->result);
    }
    return written;
}

bool library_unindex(Store *store, gint64 id, GError **error)
{
    return sql_run(store, error, "DELETE FROM game_summary WHERE id = ?", "l", id) &&
           sql_run(store, error, "DELETE FROM game_position WHERE segment = ? AND game = ?", "ll",
                   id / LIBRARY_SEGMENT_GAMES, id);
}

gint64 library_row_insert(Store *store, const LibraryRow *row, LibraryOrigin origin, bool *added,
                          GError **error)
{
    SqlRows twins = sql_query(store, "SELECT id FROM game_summary WHERE fingerprint = ?", "b",
                              row->fingerprint);
    gint64 id = sql_next(&twins) ? sqlite3_column_int64(twins.row, 0) : 0;
    *added = false;
    if (!sql_finish(&twins, error) || id != 0)
        return id;
    if (!sql_run(store, error,
                 "INSERT INTO game (origin, " RECORD_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?)",
                 "issssss", (int)origin, row->rules->name, row->setup, row->tags,
                 result_text(row->result), row->reason, row->tree))
        return 0;
    id = sql_last_id(store);
    *added = index_row(store, id, row, error);
    return *added ? id : 0;
}

bool library_row_replace(Store *store, gint64 id, const LibraryRow *row, GError **error)
{
    return sql_run(store, error,
                   "UPDATE game SET (" RECORD_COLUMNS ") = (?, ?, ?, ?, ?, ?) WHERE id = ?",
                   "ssssssl", row->rules->name, row->setup, row->tags, result_text(row->result),
                   row->reason, row->tree, id) &&
           library_unindex(store, id, error) && index_row(store, id, row, error);
}

bool library_reindex(Store *store, GError **error)
{
    SqlRows games = sql_query(store, "SELECT " RECORD_COLUMNS ", id FROM game ORDER BY id", "");
    bool written = true;
    while (written && sql_next(&games)) {
        Record *record = record_text_read(&games, NULL);
        g_autoptr(LibraryRow) row = record ? library_row_new(record, NULL) : NULL;
        record_free(record);
        gint64 id = sqlite3_column_int64(games.row, RECORD_COLUMN_COUNT);
        written = !row || id <= 0 || id > G_MAXINT || index_row(store, id, row, error);
    }
    return sql_finish(&games, written ? error : NULL) && written &&
           sql_run(store, error, "DELETE FROM game WHERE id NOT IN (SELECT id FROM game_summary)",
                   "");
}
