// What all formats share: encodings, dates, limits, streaming and saving.
#include <glib/gstdio.h>
#include <unistd.h>

#include "loading.h"
#include "records/gomoku/sgf.h"
#include "records/text.h"
#include "records/xiangqi/pgn_tokens.h"

static GBytes *encoded(const char *text, const char *encoding)
{
    gsize length;
    char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);
    g_assert_nonnull(data);
    return g_bytes_new_take(data, length);
}

static void check_encoding(const char *text, const char *encoding, const char *wanted)
{
    g_test_message("%s", encoding);
    g_autoptr(RecordsBatch) clean = load_text(text);
    g_autoptr(GBytes) bytes = encoded(text, encoding);
    g_autoptr(RecordsBatch) batch = records_load(bytes, wanted, NULL, NULL);
    g_assert_nonnull(batch);
    g_assert_true(record_equal(record_at(batch, 0), record_at(clean, 0)));
}

static void test_encodings(void)
{
    static const char *const encodings[] = {"GBK",    "GB18030",  "BIG5",
                                            "UTF-16", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        // In Big5, 許 and 功 end in the byte of a backslash.
        check_encoding("[Red \"許成功\"]\n1. 炮二平五 馬８進７ {好}", encodings[i], NULL);
        check_encoding("[Red \"胡榮華\"]\n1. h2e2", encodings[i], NULL);
        check_encoding("炮二平五 馬８進７", encodings[i], NULL);
        check_encoding("(;CA[UTF-8]PB[陳文夏]C[黑必勝];B[hh])", encodings[i], NULL);
    }
    check_encoding("[Red \"许银川𠮷\"]\n1. 炮二平五 马８进７", "GB18030", NULL);
    check_encoding("(;PB[José Müller];B[hh])", "WINDOWS-1252", NULL);
    check_encoding("(;CA[Shift_JIS]PB[なかむら];B[hh])", "SHIFT_JIS", NULL);
    check_encoding("(;PB[Иванов];B[hh])", "WINDOWS-1251", "WINDOWS-1251");
    check_reading("1. 炮二平五 {坏\xFF} 马８进７", "h2e2 {坏\xEF\xBF\xBD} h9g7", NULL);
}

static void test_dates(void)
{
    static const char *const cases[][2] = {
        {"1991.5.19", "1991.05.19"},  {"20081011", "2008.10.11"},
        {"1997年5月", "1997.05.??"},  {"1994", "1994.??.??"},
        {"17/12/2001", "2001.12.17"}, {"2009-12-04 13:00", "2009.12.04 13:00"},
        {"5/12/1985", "5/12/1985"},   {"07-9-11", "07-9-11"},
        {"2001.02.30", "2001.02.30"}, {"1990年代", "1990年代"},
        {"1997.05.??", "1997.05.??"}, {"99999999999", "99999999999"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *date = text_standard_date(cases[i][0]);
        g_assert_cmpstr(date, ==, cases[i][1]);
    }
}

static void check_refused(const char *data, size_t length, const char *encoding, RecordsError code)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, length);
    g_autoptr(GError) error = NULL;
    g_assert_null(records_load(bytes, encoding, NULL, &error));
    g_assert_error(error, RECORDS_ERROR, (int)code);
}

static void test_not_records(void)
{
    static const char *const texts[] = {
        "",
        "\n\n",
        "Dear friend,\nsee you at 8 (or so); bring the A4 paper.\n",
        "XQ is a format\n",
        "{\"a\": [1, 2]}",
        "<html><body>hi</body></html>",
        "\x89PNG\r\n\x1A\n",
        "1,2,3\n4,5,6\n",
        "[section]\nkey=value\n",
        "int f(a[1]);",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        g_test_message("text %zu", i);
        check_refused(texts[i], strlen(texts[i]), NULL, RECORDS_ERROR_UNKNOWN_FORMAT);
    }
    check_refused("h8i9", 4, "klingon", RECORDS_ERROR_ENCODING);
}

static void check_too_much(const char *head, const char *unit, int count)
{
    g_autoptr(GString) text = g_string_new(head);
    for (int i = 0; i < count; i++)
        g_string_append(text, unit);
    check_refused(text->str, text->len, NULL, RECORDS_ERROR_TOO_LARGE);
}

static void test_limits(void)
{
    check_too_much("1. h2e2 ", "(", RECORDS_MAX_NESTING + 1);
    check_too_much("(;B[hh]", "(", RECORDS_MAX_NESTING + 1);
    check_too_much("", "b0c2 b9c7 c2b0 c7b9\n", RECORDS_MAX_LINE_PLIES / 4 + 1);

    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "huge.pgn", NULL);
    g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
    g_assert_true(g_file_set_contents(path, "", 0, NULL));
    g_assert_no_errno(truncate(path, RECORDS_MAX_BYTES + 1));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_assert_null(records_file_bytes(file, NULL, &error));
    g_assert_error(error, RECORDS_ERROR, RECORDS_ERROR_TOO_LARGE);
}

static void test_one_game_is_too_long(void)
{
    static const char *const heads[] = {
        "1. h2e2 {",
        "(;B[hh]C[",
        "h8 i9\n",
        "Piskvorky 15x15, 11:11, 0\n",
        "[DhtmlXQ_comment0]",
        "<database><game><move>h8</move><info>",
        "\xFFRenLib\xFF\x03\x01\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x78\x48",
    };
    g_autofree char *filler = g_strnfill(RECORDS_MAX_GAME_BYTES + 1, 'z');
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        g_autofree char *text = g_strconcat(heads[i], filler, NULL);
        check_refused(text, strlen(text) + 1, NULL, RECORDS_ERROR_TOO_LARGE);
    }
    check_too_much("[Event \"a\"]\n1. h2e2 ", ")", PGN_MAX_TOKENS + 1);
}

static void test_too_many_of_something(void)
{
    check_too_much("", "(;B[hh])", RECORDS_MAX_GAMES + 1);
    check_too_much("", "1. b0c2 b9c7 c2b0 c7b9 h0g2 h9g7 g2h0 g7h9 a0a1 a9a8 a1a0 a8a9 *\n",
                   RECORDS_MAX_TREE_MOVES / 12 + 1);
    check_too_much("(;B[hh]", ";", SGF_MAX_ITEMS);
    check_too_much("<database><game><move>h8</move></game>", "<player id='1'/>",
                   RECORDS_MAX_GAMES + 1);
}

typedef struct {
    GCancellable *cancellable;
    size_t games;
    double fraction;
} Watcher;

static bool cancel_at_second(Record *record, size_t game, void *data)
{
    Watcher *watcher = data;
    g_assert_cmpuint(game, ==, ++watcher->games);
    if (game == 2)
        g_cancellable_cancel(watcher->cancellable);
    record_free(record);
    return true;
}

static void check_progress(double fraction, void *data)
{
    Watcher *watcher = data;
    g_assert_cmpfloat(fraction, >, watcher->fraction);
    g_assert_cmpfloat(fraction, <, 1);
    watcher->fraction = fraction;
}

static void test_cancel(void)
{
    static const char text[] = "(;B[aa])(;B[bb])(;B[cc])";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {.cancellable = cancellable};
    RecordsSink sink = {cancel_at_second, NULL, check_progress, &watcher, cancellable, NULL};
    g_autoptr(GError) error = NULL;
    g_assert_null(records_read(bytes, &sink, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(watcher.games, ==, 2);
    g_assert_cmpfloat(watcher.fraction, >, 0);
}

static void test_losses(void)
{
    static const struct {
        const char *text;
        const RecordsFormat *format;
        RecordsLoss losses;
    } cases[] = {
        {"h2e2 {a} 1-0", &format_fen,
         RECORDS_LOSS_MOVES | RECORDS_LOSS_COMMENTS | RECORDS_LOSS_RESULT},
        {"[Red \"A name too long for XQF\"] h2e2", &format_xqf, RECORDS_LOSS_DETAILS},
        {"3k5/9/9/9/9/9/9/9/R8/4K4 w - - 30 60", &format_xqf, RECORDS_LOSS_DETAILS},
        {"[ECCO \"C00\"] h2e2", &format_dhtmlxq, RECORDS_LOSS_DETAILS},
        {"(;RE[B+];B[hh](;W[aa])(;W[bb]))", &format_psq,
         RECORDS_LOSS_RESULT | RECORDS_LOSS_VARIATIONS},
        {"(;B[hh];W[];B[aa])", &format_psq, RECORDS_LOSS_PASSES},
        {"(;AB[aa]AW[bb];B[hh])", &format_psq, RECORDS_LOSS_SETUP},
        {"(;AB[aa][bb];B[hh])", &format_psq, RECORDS_LOSS_SETUP | RECORDS_LOSS_MOVES},
        {"(;XO[swap-first];B[hh];XM[black])", &format_psq, RECORDS_LOSS_OPENING},
        {"(;RU[renju]PB[a];B[hh])", &format_move_string, RECORDS_LOSS_RULES | RECORDS_LOSS_DETAILS},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(RecordsBatch) batch = load_text(cases[i].text);
        RecordsLoss losses;
        g_bytes_unref(written(record_at(batch, 0), cases[i].format, NOTATION_PLAIN, &losses));
        g_assert_cmphex(losses, ==, cases[i].losses);
        g_autofree char *sentences = records_loss_text(losses);
        g_assert_nonnull(sentences);
    }
    g_assert_null(records_loss_text(RECORDS_LOSS_NONE));
}

static void test_saving(void)
{
    g_autoptr(RecordsBatch) batch = load_text("1. 炮二平五 马８进７ {♞}");
    g_assert_no_errno(g_mkdir_with_parents(g_get_user_data_dir(), 0700));
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "game.pgn", NULL);
    g_autofree char *link = g_build_filename(g_get_user_data_dir(), "link.pgn", NULL);
    g_assert_true(g_file_set_contents_full(path, "old", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_assert_no_errno(symlink(path, link));

    g_autoptr(RecordsWriter) writer = records_writer_new(&format_pgn, NOTATION_CHINESE, "Big5");
    g_assert_true(records_writer_add(writer, record_at(batch, 0), NULL));
    g_assert_true(records_writer_save(writer, link, NULL));
    g_assert_cmphex(records_writer_losses(writer), ==, RECORDS_LOSS_CHARACTERS);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    g_assert_cmpuint(status.st_mode & 0777U, ==, 0600);
    g_autofree char *saved = NULL;
    g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
    check_reading(saved, "h2e2 h9g7 {?}", NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/records/encodings", test_encodings);
    g_test_add_func("/records/dates", test_dates);
    g_test_add_func("/records/not-records", test_not_records);
    g_test_add_func("/records/limits", test_limits);
    g_test_add_func("/records/one-game-is-too-long", test_one_game_is_too_long);
    if (g_test_slow())
        g_test_add_func("/records/too-many-of-something", test_too_many_of_something);
    g_test_add_func("/records/cancel", test_cancel);
    g_test_add_func("/records/losses", test_losses);
    g_test_add_func("/records/saving", test_saving);
    return g_test_run();
}
