// Processes that play, save and import are killed at random moments, alone and side by side.
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "records/read.h"
#include "store/library_files.h"
#include "store/scratch.h"
#include "store/sql.h"

enum { DATABASES = 50, ROUNDS = 5, WORKERS = 2, GAME_LENGTH = 5, IMPORT_GAMES = 3 };

// What a worker has shown, told after it was stored. The event names the game or the import.
typedef struct {
    char event[32];
    int plies;
    bool imported;
} Shown;

static void show(int pipe, const char *event, int plies, bool imported)
{
    Shown shown = {.plies = plies, .imported = imported};
    g_strlcpy(shown.event, event, sizeof shown.event);
    g_assert_cmpint(write(pipe, &shown, sizeof shown), ==, sizeof shown);
}

static void import_games(Store *store, const char *event)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < IMPORT_GAMES; i++)
        g_string_append_printf(text, "[Event \"%s\"]\n[Round \"%d\"]\n1. h2e2 *\n\n", event, i);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(GError) error = NULL;
    library_import_bytes(store, event, bytes, &(ImportOptions){0}, &(ImportTally){0}, &error);
    g_assert_no_error(error);
}

static void play_game(Store *store, const char *event, int pipe, Rng *rng)
{
    g_autoptr(Match) match = scratch_match(&gomoku_rules, "", "");
    record_set_tag(match_record(match), "Event", event);
    g_autofree char *file = scratch_path("saved.sgf");
    SavedSlot slot = {0};
    for (int ply = 1; ply <= GAME_LENGTH; ply++) {
        scratch_play(match, gomoku_stone_move(gomoku_point((int)rng_below(rng, 15), ply)), ply);
        scratch_save(store, &slot, match, ply);
        show(pipe, event, ply, false);
        g_assert_true(saved_write_clocks(store, &slot, match, ply + 1, NULL));
        g_autoptr(RecordsWriter) writer =
            records_writer_new(records_format_for_path(file), NOTATION_PLAIN, NULL);
        records_writer_add(writer, match_record(match), NULL);
        g_assert_true(ply % 2 || records_writer_save(writer, file, NULL));
    }
    match_resign(match, SEAT_A, GAME_LENGTH);
    scratch_save(store, &slot, match, GAME_LENGTH);
}

G_NORETURN static void work(int number, int pipe)
{
    Rng rng = rng_from_seed((uint64_t)number);
    for (int task = 0;; task++) {
        g_autoptr(Store) store = scratch_open();
        g_assert_null(store_notice(store));
        g_autofree char *event = g_strdup_printf("<%d.%d>", number, task);
        if ((number + task) % 3 == 0) {
            import_games(store, event);
            show(pipe, event, 0, true);
        } else {
            play_game(store, event, pipe, &rng);
        }
    }
}

static bool take_shown(int pipe, GArray *all)
{
    Shown shown;
    bool read_one = read(pipe, &shown, sizeof shown) == sizeof shown;
    if (read_one)
        g_array_append_val(all, shown);
    return read_one;
}

static void run_and_kill(int first_number, GArray *shown, Rng *rng)
{
    int ends[2];
    g_assert_cmpint(pipe(ends), ==, 0);
    pid_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        workers[i] = fork();
        g_assert_cmpint(workers[i], >=, 0);
        if (workers[i] == 0) {
            close(ends[0]);
            work(first_number + i, ends[1]);
        }
    }
    close(ends[1]);
    for (uint32_t steps = rng_below(rng, 9); steps > 0; steps--)
        g_assert_true(take_shown(ends[0], shown));
    for (int i = 0; i < WORKERS; i++) {
        g_usleep(rng_below(rng, 3000));
        kill(workers[i], SIGKILL);
        int status;
        waitpid(workers[i], &status, 0);
        g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    }
    while (take_shown(ends[0], shown))
        continue;
    close(ends[0]);
}

// A game is in progress or finished, never both and never neither.
static void assert_kept(Store *store, const GPtrArray *saved, const Shown *shown)
{
    g_autoptr(GArray) ids = library_search(store, &(LibraryQuery){.event = shown->event}, NULL);
    if (shown->imported) {
        g_assert_cmpuint(ids->len, ==, IMPORT_GAMES);
        return;
    }
    guint copies = ids->len;
    for (guint i = 0; i < saved->len; i++) {
        const Match *match = ((const SavedGame *)saved->pdata[i])->match;
        if (g_str_equal(record_tag(match_record(match), "Event"), shown->event)) {
            g_assert_cmpuint(match_game(match)->ply, >=, shown->plies);
            copies++;
        }
    }
    g_assert_cmpuint(copies, ==, 1);
    if (ids->len > 0) {
        g_autoptr(Record) record = library_load(store, g_array_index(ids, gint64, 0), NULL);
        g_assert_cmpuint(record->move_count, ==, GAME_LENGTH);
    }
}

static void assert_intact(const GArray *shown)
{
    g_autoptr(Store) store = scratch_open();
    SqlRows check = sql_query(store, "PRAGMA integrity_check", "");
    g_assert_true(sql_next(&check));
    g_assert_cmpstr(sql_text(&check, 0), ==, "ok");
    g_assert_true(sql_finish(&check, NULL));
    g_autoptr(GPtrArray) saved = saved_list(store, NULL);
    g_assert_null(store_notice(store));
    for (guint i = 0; i < shown->len; i++)
        assert_kept(store, saved, &g_array_index(shown, Shown, i));

    g_autofree char *path = scratch_path("saved.sgf");
    char *text;
    gsize size;
    if (g_file_get_contents(path, &text, &size, NULL)) {
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
        g_autoptr(RecordsBatch) batch = records_load(bytes, NULL, NULL, NULL);
        g_assert_true(batch && batch->records->len == 1 && batch->problems->len == 0);
    }
}

static void test_kills(void)
{
    G_STATIC_ASSERT(DATABASES * ROUNDS * WORKERS == 500);
    Rng rng = rng_from_seed(g_test_rand_int());
    for (int database = 0; database < DATABASES; database++) {
        g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(Shown));
        for (int round = 0; round < ROUNDS; round++)
            run_and_kill(round * WORKERS, shown, &rng);
        assert_intact(shown);
        g_autofree char *path = scratch_path("games.db");
        g_assert_cmpint(g_remove(path), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE); // Other kinds start threads, which fork() would lose.
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/kills/nothing-shown-is-lost", test_kills);
    return g_test_run();
}
