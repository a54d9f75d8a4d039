#include "base/rng.h"
#include "loading.h"
#include "records/gomoku/stones.h"
#include "records/unplayable.h"
#include "records/xiangqi/start.h"
#include "support/corpus.h"

static GBytes *corpus_bytes(const char *folder, const char *name)
{
    g_autofree char *relative = g_build_filename(folder, name, NULL);
    g_autofree char *path = corpus_path(relative);
    if (!path)
        return NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GBytes *bytes = records_file_bytes(file, NULL, NULL);
    g_assert_nonnull(bytes);
    return bytes;
}

static RecordsBatch *corpus_load(const char *folder, const char *name)
{
    g_autoptr(GBytes) bytes = corpus_bytes(folder, name);
    return bytes ? load_bytes(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

static void assert_number(guint64 found, const char *expected)
{
    g_assert_cmpuint(found, ==, g_ascii_strtoull(expected, NULL, 10));
}

static void test_xiangqi_rows(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("xiangqi/records/expected.tsv");
    for (guint i = 0; rows && i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_test_message("%s %s", row[0], row[1]);
        g_autoptr(RecordsBatch) batch = corpus_load("xiangqi/records", row[0]);
        const Record *record = record_at(batch, (guint)g_ascii_strtoull(row[1], NULL, 10) - 1);
        assert_number(record_line_end(record->root)->ply, row[2]);
        char fen[XIANGQI_FEN_SIZE];
        final_fen(record, fen);
        g_assert_true(g_str_has_prefix(fen, row[3]));
        if (!g_str_equal(row[4], "-"))
            assert_number(record->move_count + unplayable_count(record), row[4]);
    }
}

static void test_gomoku_rows(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("gomoku/records/expected.tsv");
    for (guint i = 0; rows && i < rows->len; i++) {
        char **row = rows->pdata[i];
        g_test_message("%s", row[0]);
        g_autoptr(RecordsBatch) batch = corpus_load("gomoku/records", row[0]);
        const Record *record = record_at(batch, 0);
        assert_number((guint64)stones_setup_of(record).board.size, row[1]);
        assert_number(record_line_end(record->root)->ply, row[2]);
        g_assert_cmphex(record_line_end(record->root)->move, ==, gomoku_move_parse(row[3]));
    }
}

static bool check_resaved(Record *record, size_t game, void *count)
{
    g_autofree char *text = records_to_text(record, NOTATION_CHINESE);
    g_autoptr(RecordsBatch) again = load_text(text);
    g_assert_cmpuint(again->problems->len, ==, 0);
    g_assert_true(record_equal(record, record_at(again, 0)));
    record_free(record);
    ++*(size_t *)count;
    return true;
}

static void require_harmless(const RecordsProblem *problem, void *data)
{
    if (!problem->harmless)
        g_test_fail_printf("%s", problem->message);
}

// Damage may cost moves or games, but must end in an answer.
static void check_damaged(GBytes *whole, Rng *rng)
{
    gsize length;
    g_autofree char *data = g_bytes_unref_to_data(g_bytes_ref(whole), &length);
    for (int i = 0; i < 3; i++)
        data[rng_below(rng, length)] = (char)rng_next(rng);
    g_autoptr(GBytes) bytes = g_bytes_new(data, length - rng_below(rng, length) / 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(RecordsBatch) batch = records_load(bytes, NULL, NULL, &error);
    g_assert_true(batch ? batch->records->len + batch->problems->len > 0 : error != NULL);
}

static void test_every_file(const void *folder)
{
    enum { SMALL_BYTES = 12000 };
    g_autofree char *path = corpus_path(folder);
    g_autoptr(GDir) listing = path ? g_dir_open(path, 0, NULL) : NULL;
    g_assert_true(!path || listing);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_str_equal(name, "expected.tsv"))
            continue;
        g_test_message("%s", name);
        g_autoptr(GBytes) bytes = corpus_bytes(folder, name);
        size_t games = 0;
        RecordsSink sink = {
            .on_record = check_resaved, .on_problem = require_harmless, .data = &games};
        g_assert_nonnull(records_read(bytes, &sink, NULL));
        g_assert_cmpuint(games, >, 0);
        Rng rng = rng_from_seed(g_str_hash(name));
        for (int i = 0;
             i < (g_test_thorough() ? 1000 : 20) && g_bytes_get_size(bytes) < SMALL_BYTES; i++)
            check_damaged(bytes, &rng);
    }
}

static void test_position_lists(void)
{
    g_autoptr(RecordsBatch) problems = corpus_load("xiangqi", "shiqingyaqu.fen");
    g_autoptr(RecordsBatch) openings = corpus_load("xiangqi", "openings.epd");
    if (!problems || !openings)
        return;
    g_assert_cmpuint(problems->records->len, ==, 551);
    g_assert_cmpuint(openings->records->len, ==, 998);
    g_assert_cmpuint(problems->problems->len + openings->problems->len, ==, 0);
}

// No real file of version 11 is at hand. It is version 12 without the rotation of the 32 pieces.
static void test_xqf_11(void)
{
    enum { VERSION_AT = 2, PIECES_AT = 16, PIECES = 32 };
    g_autoptr(GBytes) bytes = corpus_bytes("xiangqi/records", "v12-badmove2.xqf");
    if (!bytes)
        return;
    gsize length = 0;
    const char *original = g_bytes_get_data(bytes, &length);
    g_autoptr(RecordsBatch) expected = load_bytes(original, length);
    int rotation_found = 0;
    for (int rotation = 0; rotation < PIECES; rotation++) {
        char *data = g_memdup2(original, length);
        data[VERSION_AT] = 11;
        for (int i = 0; i < PIECES; i++)
            data[PIECES_AT + (i + rotation) % PIECES] = original[PIECES_AT + i];
        g_autoptr(GBytes) older = g_bytes_new_take(data, length);
        g_autoptr(RecordsBatch) batch = records_load(older, NULL, NULL, NULL);
        if (batch->records->len == 1 && record_equal(record_at(batch, 0), record_at(expected, 0)))
            rotation_found = rotation;
    }
    g_assert_cmpint(rotation_found, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/records/corpus/xiangqi-rows", test_xiangqi_rows);
    g_test_add_func("/records/corpus/gomoku-rows", test_gomoku_rows);
    g_test_add_data_func("/records/corpus/xiangqi-files", "xiangqi/records", test_every_file);
    g_test_add_data_func("/records/corpus/gomoku-files", "gomoku/records", test_every_file);
    g_test_add_func("/records/corpus/position-lists", test_position_lists);
    g_test_add_func("/records/corpus/xqf-11", test_xqf_11);
    return g_test_run();
}
