// Random records are written and read again, whole and damaged.
#include "base/rng.h"
#include "gomoku/gomoku.h"
#include "loading.h"
#include "records/xiangqi/start.h"
#include "tabletop/cursor.h"

enum { ROUNDS = 60, DAMAGES = 12 };

typedef struct {
    const RecordsFormat *format;
    Notation notation;
    bool trees;     // Variations, comments, set-ups and results.
    bool every_tag; // Otherwise only the players, if that.
} Case;

static char *awkward_text(Rng *rng, guint parts, bool lines)
{
    static const char *const pieces[] = {
        "\n",         "\n\n",     "\n[Event \"x\"]\n",
        "[/DhtmlXQ]", "(;B[aa])", "<b>&amp;",
        "\"]",        "1-0",      " ",
        "{",          "}",        "[",
        "]",          "(",        ")",
        "\\",         "\"",       ";",
        "|",          "||",       "%",
        ":",          "红",       "後",
        "｝",         "a",
    };
    GString *text = g_string_new("车");
    for (guint i = rng_below(rng, parts); i > 0; i--) {
        const char *piece = pieces[rng_below(rng, COUNT_OF(pieces))];
        if (lines || (strlen(piece) <= 3 && *piece != '\n'))
            g_string_append(text, piece);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static void grow(Record *record, Rng *rng, bool trees, guint count)
{
    Cursor *cursor = cursor_new(record, NULL);
    for (guint i = 0; i < count; i++) {
        if (trees && rng_below(rng, 6) == 0) {
            g_autofree char *comment = awkward_text(rng, 8, true);
            record_set_comment(cursor->node, comment);
        }
        for (guint back = trees && rng_below(rng, 5) == 0 ? rng_below(rng, 6) : 0; back > 0; back--)
            cursor_back(cursor);
        Move moves[RULES_MAX_MOVES];
        size_t legal = game_legal_moves(cursor->game, moves);
        if (legal > 1) // The last of Gomoku's is the pass.
            g_assert_null(cursor_play(cursor, moves[rng_below(rng, legal - !trees)]));
    }
    if (!trees)
        record_set_result(record, game_outcome(cursor->game).result, NULL);
    cursor_free(cursor);
}

static void choose_xiangqi_start(Record *record, Rng *rng, const Case *kind)
{
    Record *prelude = record_new(&xiangqi_rules, "");
    grow(prelude, rng, false, rng_below(rng, 2) * rng_below(rng, 150));
    char fen[XIANGQI_FEN_SIZE];
    final_fen(prelude, fen);
    record_free(prelude);
    XiangqiPosition start;
    g_assert_true(xiangqi_fen_parse(fen, &start, NULL));
    if (kind->format != &format_pgn && kind->format != &format_fen) {
        start.quiet_plies = 0;
        start.move_number = 1;
    }
    start_set(record, &start);
}

static void choose_gomoku_start(Record *record, Rng *rng, const Case *kind)
{
    GomokuSetup setup = gomoku_setup_default();
    if (kind->format != &format_move_string) {
        setup.board.size =
            GOMOKU_MIN_SIZE + (int)rng_below(rng, GOMOKU_MAX_SIZE - GOMOKU_MIN_SIZE + 1);
        setup.board.rule = (GomokuRule)rng_below(rng, GOMOKU_RULE_COUNT);
    }
    if (kind->trees && setup.board.size % 2 == 1) {
        setup.opening = (GomokuOpening)rng_below(rng, GOMOKU_OPENING_COUNT);
    } else if (kind->trees) {
        setup.to_move = (Side)rng_below(rng, 2);
        for (guint i = rng_below(rng, 8); i > 0; i--)
            setup.board.stones[gomoku_point((int)rng_below(rng, 9), (int)rng_below(rng, 9))] =
                1 + i % 2;
    }
    g_autofree char *text = gomoku_setup_format(&setup);
    record_set_setup(record, text);
}

static Record *random_record(Rng *rng, const Case *kind)
{
    const RecordsFormat *format = kind->format;
    Record *record = record_new(format->rules, "");
    (format->rules == &xiangqi_rules ? choose_xiangqi_start : choose_gomoku_start)(record, rng,
                                                                                   kind);
    if (format == &format_fen)
        return record;
    grow(record, rng, kind->trees, rng_below(rng, 80) + (format == &format_move_string));
    for (int side = 0; side < 2 && format != &format_move_string; side++) {
        g_autofree char *name = awkward_text(rng, 6, false);
        record_set_player(record, (Side)side, name);
    }
    static const char *const reasons[] = {NULL, "resignation", "time", "agreement"};
    if (kind->trees)
        record_set_result(record, (Result)rng_below(rng, 4),
                          kind->every_tag ? reasons[rng_below(rng, 4)] : NULL);
    if (kind->every_tag) {
        g_autofree char *value = awkward_text(rng, 12, false);
        record_set_tag(record, "Weather", value);
        record_set_tag(record, "Date", rng_below(rng, 2) ? "2026.12.25" : "1994.??.??");
    }
    return record;
}

// Whatever is read from a damaged file must be playable.
static void check_damaged(GBytes *whole, Rng *rng)
{
    gsize length;
    g_autofree char *data = g_bytes_unref_to_data(g_bytes_ref(whole), &length);
    for (guint i = rng_below(rng, 4); i > 0; i--)
        data[rng_below(rng, length)] = (char)rng_below(rng, rng_below(rng, 2) ? 128 : 256);
    g_autoptr(GBytes) bytes =
        g_bytes_new(data, rng_below(rng, 2) ? length : rng_below(rng, length));
    g_autoptr(GError) error = NULL;
    g_autoptr(RecordsBatch) batch = records_load(bytes, NULL, NULL, &error);
    g_assert_true(!batch != !error);
    for (guint i = 0; batch && i < batch->records->len; i++) {
        Cursor *cursor = cursor_new(record_at(batch, i), NULL);
        g_assert_nonnull(cursor);
        for (RecordNode *node = cursor->node; node; node = record_next(node)) {
            g_assert_true(cursor_go(cursor, node));
            g_assert_true(!node->comment || g_utf8_validate(node->comment, -1, NULL));
        }
        cursor_free(cursor);
    }
}

static void test_round_trip(const void *data)
{
    const Case *kind = data;
    Rng rng = rng_from_seed(g_str_hash(g_test_get_path()));
    for (int round = 0; round < (g_test_thorough() ? 50 * ROUNDS : ROUNDS); round++) {
        Record *record = random_record(&rng, kind);
        RecordsLoss losses;
        g_autoptr(GBytes) bytes = written(record, kind->format, kind->notation, &losses);
        g_assert_cmphex(losses, ==, RECORDS_LOSS_NONE);
        g_autoptr(RecordsBatch) batch =
            load_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        if (batch->format != kind->format || batch->records->len != 1 || batch->problems->len > 0 ||
            !record_equal(record, record_at(batch, 0))) {
            g_autofree char *before = records_to_text(record, kind->notation);
            g_autofree char *after = records_to_text(record_at(batch, 0), kind->notation);
            g_error("round %d wrote\n%s\nand read as %s\n%s", round, before, batch->format->name,
                    after);
        }
        record_free(record);
        for (int i = 0; i < DAMAGES; i++)
            check_damaged(bytes, &rng);
    }
}

static void test_many_games(const void *data)
{
    const Case *kind = data;
    Rng rng = rng_from_seed(5);
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
    g_autoptr(RecordsWriter) writer = records_writer_new(kind->format, kind->notation, NULL);
    for (int i = 0; i < 10; i++) {
        g_ptr_array_add(records, random_record(&rng, kind));
        g_assert_true(records_writer_add(writer, records->pdata[i], NULL));
    }
    g_autoptr(GBytes) bytes = records_writer_bytes(writer, NULL);
    g_autoptr(RecordsBatch) batch = records_load(bytes, NULL, NULL, NULL);
    bool many = kind->format->many_games;
    g_assert_cmphex(records_writer_losses(writer), ==,
                    many ? RECORDS_LOSS_NONE : RECORDS_LOSS_OTHER_GAMES);
    g_assert_cmpuint(batch->records->len, ==, many ? records->len : 1);
    for (guint i = 0; i < batch->records->len; i++)
        g_assert_true(record_equal(record_at(batch, i), records->pdata[i]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    static const Case cases[] = {
        {&format_pgn, NOTATION_PLAIN, true, true},
        {&format_pgn, NOTATION_WXF, true, true},
        {&format_pgn, NOTATION_CHINESE, true, true},
        {&format_pgn, NOTATION_CHINESE_TRADITIONAL, true, true},
        {&format_xqf, NOTATION_PLAIN, true, false},
        {&format_dhtmlxq, NOTATION_PLAIN, true, false},
        {&format_fen, NOTATION_PLAIN, false, false},
        {&format_sgf, NOTATION_PLAIN, true, true},
        {&format_psq, NOTATION_PLAIN, false, false},
        {&format_move_string, NOTATION_PLAIN, false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *one =
            g_strdup_printf("/records/round-trip/%s-%d", cases[i].format->name, cases[i].notation);
        g_autofree char *many = g_strconcat(one, "-many", NULL);
        g_test_add_data_func(one, &cases[i], test_round_trip);
        g_test_add_data_func(many, &cases[i], test_many_games);
    }
    return g_test_run();
}
