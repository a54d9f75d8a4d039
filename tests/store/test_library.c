#include <glib/gstdio.h>
#include <sqlite3.h>
#include <unistd.h>

#include "store/library_files.h"
#include "store/library_rows.h"
#include "store/scratch.h"

static gint64 add_game(Store *store, const char *moves, const char *red, const char *date,
                       Result result)
{
    g_autoptr(Record) record = sample_record(&xiangqi_rules, "", moves);
    record_set_player(record, SIDE_FIRST, red);
    record_set_player(record, SIDE_SECOND, "Bo");
    record_set_tag(record, "Date", date);
    record_set_result(record, result, NULL);
    return scratch_add(store, record);
}

static Store *open_small_library(void)
{
    Store *store = store_open_in_memory();
    add_game(store, "h2e2 h9g7 b0c2", "ＨＵ Ronghua", "1999.05.31", RESULT_FIRST_WINS);
    add_game(store, "b0c2 h9g7 h2e2 i9h9", "100% O'Neil", "1999年6月", RESULT_DRAW);
    add_game(store, "h2e2 b9c7", "胡榮華", "2001.??.??", RESULT_SECOND_WINS);
    add_game(store, "b0c2 h9g7 c2b0 g7h9 h2e2", NULL, NULL, RESULT_NONE);
    return store;
}

static void test_search_in_either_script(void)
{
    g_autofree char *simplified =
        g_convert("\xBA\x61", -1, "GB2312", "BIG5", NULL, NULL, NULL); // 榮
    if (!simplified) {
        g_test_skip("This build of GLib cannot simplify characters.");
        return;
    }
    g_autoptr(Store) store = open_small_library();
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.player = "胡荣华"}), ==, 1);
}

static void test_search(void)
{
    static const struct {
        LibraryQuery query;
        guint count;
    } cases[] = {
        {{.player = ""}, 4},
        {{.player = " hu ron"}, 1},
        {{.player = "榮華"}, 1},
        {{.player = "胡荣花"}, 0},
        {{.player = "BO"}, 4},
        {{.player = "%"}, 1},
        {{.player = "_"}, 0},
        {{.player = "o'n"}, 1},
        {{.from = "1999", .until = "1999"}, 2},
        {{.from = "1999-06"}, 2},
        {{.until = "1999/5/31"}, 1},
        {{.from = "2001", .until = "2001"}, 1},
        {{.has_result = true, .result = RESULT_NONE}, 1},
        {{.rules = &gomoku_rules}, 0},
        {{.played_here = true}, 0},
    };
    g_autoptr(Store) store = open_small_library();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpuint(scratch_count(store, cases[i].query), ==, cases[i].count);
    g_autoptr(Game) position = sample_game(&xiangqi_rules, "", "h2e2 h9g7 b0c2");
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.position = position}), ==, 2);
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.position = position, .player = "hu"}), ==,
                     1);
    g_assert_null(library_search(store, &(LibraryQuery){.from = "May"}, NULL));
}

static void test_explorer(void)
{
    g_autoptr(Store) store = open_small_library();
    add_game(store, "h2e2", "Third", NULL, RESULT_FIRST_WINS);
    g_autoptr(Game) start = sample_game(&xiangqi_rules, "", "");
    g_autoptr(GArray) moves = library_explore(store, start, NULL);
    g_assert_cmpuint(moves->len, ==, 2);
    const LibraryMove *top = &g_array_index(moves, LibraryMove, 0);
    g_assert_cmpuint(top->move, ==, sample_move(start, "h2e2"));
    g_assert_cmpint(top->games, ==, 3); // The game that came back to the start counts once.
    g_assert_cmpint(top->results[RESULT_FIRST_WINS], ==, 2);
    g_assert_cmpint(top->results[RESULT_SECOND_WINS], ==, 1);
}

static void test_search_spans_segments(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Game) game = sample_game(&gomoku_rules, "", "h8");
    g_autoptr(Record) record = record_from_game(game);
    for (int i = 0; i < LIBRARY_SEGMENT_GAMES + 5; i++) {
        g_autofree char *round = g_strdup_printf("%d", i);
        record_set_tag(record, "Round", round);
        scratch_add(store, record);
    }
    g_assert_true(library_delete(store, LIBRARY_SEGMENT_GAMES, NULL));
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.position = game}), ==,
                     LIBRARY_SEGMENT_GAMES + 4);
}

static void test_duplicates(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Record) record = sample_record(&gomoku_rules, "", "h8");
    record_set_tag(record, "Event", "A");
    record_set_tag(record, "Site", "B");
    gint64 id = scratch_add(store, record);
    record_set_tag(record, "Event", NULL);
    record_set_tag(record, "Event", "A");
    record_set_setup(record, "size=15 rule=freestyle");
    g_assert_cmpint(scratch_add(store, record), ==, id);
    record_set_setup(record, "rule=renju");
    g_assert_cmpint(scratch_add(store, record), ==, id + 1);
    record_set_comment(record->root, "New");
    g_assert_cmpint(scratch_add(store, record), ==, id + 2);
}

static void test_update_and_delete(void)
{
    g_autoptr(Store) store = open_small_library();
    g_autoptr(Game) before = sample_game(&xiangqi_rules, "", "h2e2 b9c7");
    g_autoptr(Game) after = sample_game(&xiangqi_rules, "", "a3a4");
    g_autoptr(Record) record = record_from_game(after);
    g_assert_true(library_update(store, 3, record, NULL));
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.position = before}), ==, 0);
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.position = after}), ==, 1);
    int plies;
    record_free(library_load_details(store, 3, &plies, NULL));
    g_assert_cmpint(plies, ==, 1);

    g_assert_true(library_delete(store, 4, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(library_update(store, 4, record, &error));
    g_assert_error(error, STORE_ERROR, STORE_ERROR_NOT_FOUND);
    g_assert_cmpint(add_game(store, "a3a4", "New", NULL, RESULT_NONE), ==, 5);

    record_add(record, record->root, xiangqi_move(0, XIANGQI_POINTS - 1));
    g_assert_false(library_update(store, 3, record, NULL));
}

static void test_page_of_text(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Record) page = record_new(&xiangqi_rules, "9/9/9/9/9/9/9/9/9/9 w - - 0 1");
    record_set_comment(page->root, "Preface");
    g_autoptr(Record) read = library_load(store, scratch_add(store, page), NULL);
    g_assert_true(record_equal(read, page));
}

static ImportTally import(Store *store, const char *path, const ImportOptions *options,
                          GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(files, g_file_new_for_path(path));
    ImportTally tally = {0};
    library_import(store, files, options, &tally, error);
    return tally;
}

static void test_export_gives_everything_back(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    Rng rng = rng_from_seed(3);
    for (int i = 0; i < 20; i++) {
        g_autoptr(Record) record =
            sample_random_record(i % 2 ? &gomoku_rules : &xiangqi_rules, "", 60, &rng);
        g_autoptr(Record) read = library_load(store, scratch_add(store, record), NULL);
        g_assert_true(record_equal(read, record));
    }
    g_autoptr(GArray) ids = library_search(store, &(LibraryQuery){0}, NULL);
    g_autofree char *path = scratch_path("all.pgn");
    g_autoptr(GPtrArray) files = library_export(store, ids, path, &(ExportOptions){0}, NULL);
    g_assert_cmpuint(files->len, ==, 2);
    g_assert_true(g_str_has_suffix(((ExportedFile *)files->pdata[1])->path, "all.gomoku.sgf"));
    ImportTally tally = import(store, g_get_user_data_dir(), &(ImportOptions){0}, NULL);
    g_assert_cmpint(tally.duplicates, ==, 20);
    g_assert_cmpint(tally.added + tally.problems, ==, 0);
}

static void write_file(const char *name, const char *text)
{
    g_autofree char *path = scratch_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void keep_problem(const char *message, void *problems)
{
    g_string_append(problems, message);
}

static void test_import_folder(void)
{
    write_file("good.pgn", "1. h2e2 h9g7 *");
    write_file("inner/bad.pgn", "[Event \"A\"]\n1. h2e2 a9a1 *\n\n[Event \"B\"]\n1. c3c4 *");
    write_file("inner/notes.doc", "Buy more tea.");
    g_autofree char *loop = scratch_path("inner/loop");
    g_assert_cmpint(symlink("..", loop), ==, 0);
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(GString) problems = g_string_new(NULL);
    ImportTally tally =
        import(store, g_get_user_data_dir(),
               &(ImportOptions){.on_problem = keep_problem, .data = problems}, NULL);
    g_remove(loop);
    g_assert_cmpint(tally.added, ==, 3);
    g_assert_cmpint(tally.duplicates, ==, 0);
    g_assert_cmpint(tally.other_files, ==, 1);
    g_assert_cmpint(tally.problems, ==, 1);
    g_assert_true(g_pattern_match_simple("*bad.pgn*a9a1*", problems->str));
}

static void cancel(double fraction, const ImportTally *tally, void *cancellable)
{
    g_cancellable_cancel(cancellable);
}

static void test_cancel(void)
{
    write_file("a.pgn", "[Event \"A\"]\n1. h2e2 *\n\n[Event \"B\"]\n1. c3c4 *");
    write_file("b.pgn", "1. a3a4 *");
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    ImportOptions options = {
        .cancellable = cancellable, .on_progress = cancel, .data = cancellable};
    ImportTally tally = import(store, g_get_user_data_dir(), &options, &error);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(tally.added, ==, 1);
    g_assert_cmpint(tally.problems, ==, 0);
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){0}), ==, 1);
}

static void test_released_cache_is_read_again(void)
{
    g_autoptr(Store) store = scratch_open();
    add_game(store, "h2e2 h9g7", "An", NULL, RESULT_DRAW);
    gint64 cached = sqlite3_memory_used();
    store_release_cache(store);
    g_assert_cmpint(sqlite3_memory_used(), <, cached);
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.player = "An"}), ==, 1);
}

static void test_released_cache_keeps_no_statements(void)
{
    g_autoptr(Store) store = scratch_open();
    add_game(store, "h2e2 h9g7", "An", NULL, RESULT_DRAW);
    store_release_cache(store);
    gint64 released = sqlite3_memory_used();
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.player = "An"}), ==, 1);
    store_release_cache(store);
    g_assert_cmpint(sqlite3_memory_used(), <=, released);
}

int main(int argc, char **argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/library/search", test_search);
    g_test_add_func("/library/search-in-either-script", test_search_in_either_script);
    g_test_add_func("/library/explorer", test_explorer);
    g_test_add_func("/library/search-spans-segments", test_search_spans_segments);
    g_test_add_func("/library/duplicates", test_duplicates);
    g_test_add_func("/library/update-and-delete", test_update_and_delete);
    g_test_add_func("/library/page-of-text", test_page_of_text);
    g_test_add_func("/library/export-gives-everything-back", test_export_gives_everything_back);
    g_test_add_func("/library/import-folder", test_import_folder);
    g_test_add_func("/library/cancel", test_cancel);
    g_test_add_func("/library/released-cache-is-read-again", test_released_cache_is_read_again);
    g_test_add_func("/library/released-cache-keeps-no-statements",
                    test_released_cache_keeps_no_statements);
    return g_test_run();
}
