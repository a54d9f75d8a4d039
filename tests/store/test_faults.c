#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "store/scratch.h"
#include "store/store_private.h"

enum { GAMES = 120, PAGE = 4096, NOBODY = 65534 };

static GBytes *read_file(const char *name)
{
    g_autofree char *path = scratch_path(name);
    char *data;
    gsize size;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

static void write_database(GBytes *bytes)
{
    g_autofree char *path = scratch_path("games.db");
    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes),
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

// A game in progress, and a library that spans many pages.
static GBytes *make_database(void)
{
    Store *store = scratch_open();
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "h8 h9");
    scratch_save(store, &(SavedSlot){0}, match, 0);
    g_autoptr(Record) record = sample_record(&xiangqi_rules, "", "h2e2 h9g7");
    for (int i = 0; i < GAMES; i++) {
        g_autofree char *comment = g_strdup_printf("game-%d-%0400d", i, 0);
        record_set_comment(record->root, comment);
        scratch_add(store, record);
    }
    store_close(store);
    return read_file("games.db");
}

// Opens a damaged database, and returns how many games of its library were saved.
static guint recover(GBytes *damaged, int number, guint in_progress)
{
    write_database(damaged);
    g_autoptr(Store) store = scratch_open();
    g_autofree char *aside = g_strdup_printf("games.db.damaged-%d", number);
    g_assert_nonnull(strstr(store_notice(store), aside));
    g_autoptr(GBytes) kept = read_file(aside);
    g_assert_true(g_bytes_equal(kept, damaged));
    g_assert_cmpuint(scratch_count_saved(store), ==, in_progress);

    g_autoptr(Game) position = sample_game(&xiangqi_rules, "", "h2e2");
    guint count = scratch_count(store, (LibraryQuery){0});
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){.position = position}), ==, count);
    g_autoptr(Store) again = scratch_open();
    g_assert_null(store_notice(again));
    return count;
}

static GBytes *scribble(GBytes *sound, gsize offset, gsize length)
{
    gsize size = g_bytes_get_size(sound);
    char *data = g_memdup2(g_bytes_get_data(sound, NULL), size);
    memset(data + offset, 0xA5, length);
    return g_bytes_new_take(data, size);
}

static gsize page_holding(GBytes *bytes, const char *text)
{
    const char *data = g_bytes_get_data(bytes, NULL);
    gsize at = 0;
    while (strncmp(data + at, text, strlen(text)) != 0)
        g_assert_cmpuint(++at, <, g_bytes_get_size(bytes));
    return at / PAGE * PAGE;
}

static void test_damage(void)
{
    g_autoptr(GBytes) sound = make_database();
    g_autoptr(GBytes) bad_page = scribble(sound, page_holding(sound, "game-40-"), PAGE);
    guint count = recover(bad_page, 1, 1);
    g_assert_cmpuint(count, <, GAMES);
    g_assert_cmpuint(count, >=, GAMES - PAGE / 400);

    g_autoptr(GBytes) bad_header = scribble(sound, 0, 100);
    g_assert_cmpuint(recover(bad_header, 2, 1), ==, GAMES);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(sound, 0, page_holding(sound, "game-90-"));
    g_assert_cmpuint(recover(cut, 3, 1), >=, 80);
    Store *store = scratch_open();
    g_autoptr(Record) next = sample_record(&gomoku_rules, "", "h8");
    g_assert_cmpint(scratch_add(store, next), ==, GAMES + 1);
    store_close(store);
    g_autoptr(GBytes) prose = g_bytes_new_static("This is not a database.", 23);
    g_assert_cmpuint(recover(prose, 4, 0), ==, 0);
}

// Whichever page is lost, the store opens and keeps the rest or all but one table.
static void test_any_page_may_be_lost(void)
{
    g_autoptr(GBytes) sound = make_database();
    g_autoptr(Match) match = scratch_match(&xiangqi_rules, "", "h2e2");
    for (gsize page = 0; page < g_bytes_get_size(sound); page += PAGE) {
        g_autoptr(GBytes) damaged = scribble(sound, page, PAGE);
        write_database(damaged);
        g_autoptr(Store) store = scratch_open();
        g_assert_nonnull(store_notice(store));
        g_assert_cmpuint(scratch_count_saved(store) + scratch_count(store, (LibraryQuery){0}), >,
                         0);
        scratch_save(store, &(SavedSlot){0}, match, 0);
    }
}

// A large file is not checked whole at the start.
static void test_damage_found_later(void)
{
    g_bytes_unref(make_database());
    Store *store = scratch_open();
    g_autoptr(Record) large = sample_record(&gomoku_rules, "", "");
    g_autofree char *comment = g_strnfill(5 << 20, 'x');
    record_set_comment(large->root, comment);
    scratch_add(store, large);
    store_close(store);
    g_autoptr(GBytes) sound = read_file("games.db");
    g_autoptr(GBytes) damaged = scribble(sound, page_holding(sound, "game-40-"), PAGE);
    write_database(damaged);

    store = scratch_open();
    g_assert_null(store_notice(store));
    g_autoptr(GError) error = NULL;
    g_assert_null(library_load(store, 41, &error));
    g_assert_error(error, STORE_ERROR, STORE_ERROR_DAMAGED);
    store_close(store);
    store = scratch_open();
    g_assert_nonnull(store_notice(store));
    g_assert_cmpuint(scratch_count(store, (LibraryQuery){0}), >, GAMES - PAGE / 400);
    store_close(store);
}

static void test_open_window_follows_a_repair(void)
{
    g_autoptr(Store) window = scratch_open();
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "h8");
    SavedSlot slot = {0};
    scratch_save(window, &slot, match, 0);
    recovery_mark(store_path(window));
    g_autoptr(Store) other = scratch_open();
    g_assert_nonnull(store_notice(other));

    scratch_play(match, sample_move(match_game(match), "h9"), 0);
    scratch_save(window, &slot, match, 0);
    g_autoptr(Match) resumed = saved_resume(other, &gomoku_rules, &slot, NULL);
    g_assert_cmpuint(match_game(resumed)->ply, ==, 2);
    g_assert_cmpuint(scratch_count_saved(other), ==, 1);
}

static void test_newer_version_is_left_alone(void)
{
    Store *store = scratch_open();
    g_assert_true(sql_run(store, NULL, "PRAGMA user_version = 1000", ""));
    store_close(store);
    g_autoptr(GBytes) before = read_file("games.db");
    g_autofree char *path = scratch_path("games.db");
    g_autoptr(GError) error = NULL;
    g_assert_null(store_open(path, &error));
    g_assert_error(error, STORE_ERROR, STORE_ERROR_NEWER);
    g_autoptr(GBytes) after = read_file("games.db");
    g_assert_true(g_bytes_equal(before, after));
}

// A limit on the size of files stands in for a full disk.
static void test_full_disk(void)
{
    g_autoptr(Store) store = scratch_open();
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "h8");
    SavedSlot slot = {0};
    scratch_save(store, &slot, match, 0);
    scratch_play(match, sample_move(match_game(match), "h9"), 0);

    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, limit.rlim_max});
    g_autoptr(GError) error = NULL;
    saved_write(store, &slot, match, 0, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    g_assert_error(error, STORE_ERROR, STORE_ERROR_FULL);

    scratch_play(match, sample_move(match_game(match), "h10"), 0);
    scratch_save(store, &slot, match, 0);
    g_assert_cmpuint(scratch_count_saved(store), ==, 1);
    g_autoptr(Match) resumed = saved_resume(store, &gomoku_rules, &slot, NULL);
    g_assert_cmpuint(match_game(resumed)->ply, ==, 3);
}

static void test_read_only_folder(void)
{
    g_autoptr(GBytes) sound = make_database();
    // Permissions do not bind root, so the folder is one that another user can reach.
    g_autofree char *folder = g_strdup("/tmp/teahouse-XXXXXX");
    g_assert_nonnull(g_mkdtemp_full(folder, 0755));
    g_autofree char *path = g_build_filename(folder, "games.db", NULL);
    g_autofree char *absent = g_build_filename(folder, "new", "games.db", NULL);
    g_file_set_contents(path, g_bytes_get_data(sound, NULL), (gssize)g_bytes_get_size(sound), NULL);
    g_chmod(path, 0444);
    g_chmod(folder, 0555);
    bool root = geteuid() == 0;
    if (root && seteuid(NOBODY) != 0) {
        g_test_skip("There is no user but root.");
    } else {
        g_autoptr(Store) store = store_open(path, NULL);
        SavedSlot slot;
        g_autoptr(Match) match = saved_resume(store, &gomoku_rules, &slot, NULL);
        g_autoptr(GError) error = NULL;
        g_assert_false(saved_write(store, &slot, match, 0, &error));
        g_assert_error(error, STORE_ERROR, STORE_ERROR_READ_ONLY);
        g_assert_cmpuint(scratch_count(store, (LibraryQuery){0}), ==, GAMES);
        g_clear_error(&error);
        g_assert_null(store_open(absent, &error));
        g_assert_error(error, STORE_ERROR, STORE_ERROR_READ_ONLY);
        g_assert_true(!root || seteuid(0) == 0);
    }
    g_chmod(folder, 0700);
    g_remove(path);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

int main(int argc, char **argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/faults/damage", test_damage);
    g_test_add_func("/faults/any-page-may-be-lost", test_any_page_may_be_lost);
    g_test_add_func("/faults/damage-found-later", test_damage_found_later);
    g_test_add_func("/faults/open-window-follows-a-repair", test_open_window_follows_a_repair);
    g_test_add_func("/faults/newer-version-is-left-alone", test_newer_version_is_left_alone);
    g_test_add_func("/faults/full-disk", test_full_disk);
    g_test_add_func("/faults/read-only-folder", test_read_only_folder);
    return g_test_run();
}
