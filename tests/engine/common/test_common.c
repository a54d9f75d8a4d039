#include <glib.h>
#include <glib/gstdio.h>

#include "base/rng.h"
#include "engine/common/control.h"
#include "engine/common/net_file.h"
#include "engine/common/text.h"
#include "engine/common/worker.h"

static void test_lines(void)
{
    g_autofree char *long_line = g_strnfill(100000, 'x');
    FILE *file = tmpfile();
    fprintf(file, "\xEF\xBB\xBFuci\r\n\n%s\na%cb\nlast", long_line, 0);
    rewind(file);
    const char *expected[] = {"uci", "", long_line, "a?b", "last"};
    Buffer line = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_assert_true(text_read_line(file, &line));
        g_assert_cmpstr(line.data, ==, expected[i]);
    }
    g_assert_false(text_read_line(file, &line));
    buffer_clear(&line);
    fclose(file);
}

static void test_words_and_numbers(void)
{
    char text[] = " \tGo  -12 ";
    char *cursor = text;
    int64_t value = 0;
    g_assert_true(text_is(text_next_word(&cursor), "go"));
    g_assert_true(text_to_integer(text_next_word(&cursor), -12, 0, &value));
    g_assert_null(text_next_word(&cursor));
    g_assert_false(text_is("god", "go"));
    g_assert_false(text_is("g", "go"));

    const char *refused[] = {NULL, "", "-", " 1", "1 ", "1x", "1.0", "0x1", "101", "-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(text_to_integer(refused[i], 0, 100, &value));
    g_assert_false(text_to_integer("9223372036854775808", 0, INT64_MAX, &value));
    g_assert_cmpint(value, ==, -12);
}

// Every move takes all it may, and the pipe then takes all of the overhead.
static void test_clock_never_runs_out(void)
{
    enum { OVERHEAD = 10 };
    Rng rng = rng_from_seed(1);
    for (int game = 0; game < 1000; game++) {
        SearchLimits limits = limits_none();
        limits.time_left = 100 + rng_below(&rng, 600000);
        limits.increment = OVERHEAD + rng_below(&rng, game % 2 ? 50 : 30000);
        limits.moves_to_go = game % 3 ? LIMIT_NONE : 1 + (int64_t)rng_below(&rng, 40);
        for (int move = 0; move < 300; move++) {
            TimeBudget budget = budget_for_move(&limits, OVERHEAD);
            g_assert_cmpint(budget.target, <=, budget.maximum);
            limits.time_left -= budget.maximum + OVERHEAD;
            g_assert_cmpint(limits.time_left, >, 0);
            limits.time_left += limits.increment;
        }
    }
}

static void test_budget_edges(void)
{
    SearchLimits limits = limits_none();
    g_assert_cmpint(budget_for_move(&limits, 10).maximum, ==, LIMIT_NONE);
    limits.move_time = 1000;
    g_assert_cmpint(budget_for_move(&limits, 10).maximum, ==, 990);
    limits.time_left = INT64_MAX - 1;
    limits.increment = INT64_MAX;
    g_assert_cmpint(budget_for_move(&limits, 10).maximum, ==, 990);
    limits.time_left = INT64_MIN;
    g_assert_cmpint(budget_for_move(&limits, 10).maximum, ==, 0);
}

static void test_control(void)
{
    SearchControl control;
    SearchLimits limits = limits_none();
    limits.nodes = 100;
    control_start(&control, &limits, 0);
    g_assert_false(control_poll(&control, 99));
    g_assert_true(control_poll(&control, 100));

    limits.time_left = 0;
    control_start_pondering(&control, &limits, 0);
    g_assert_false(control_poll(&control, 0));
    g_assert_false(control_past_target(&control, 100));
    control_ponder_hit(&control);
    g_assert_true(control_past_target(&control, 100));
    g_assert_true(control_poll(&control, 0));
}

static void count_up(void *counter)
{
    ++*(int *)counter;
}

static void test_worker(void)
{
    Worker worker = {0};
    int counter = 0;
    worker_join(&worker);
    for (int i = 0; i < 3; i++)
        g_assert_true(worker_start(&worker, count_up, &counter));
    worker_join(&worker);
    g_assert_cmpint(counter, ==, 3);
}

static void test_net_file(void)
{
    const char weights[] = "some weights";
    const NetFormat format = {"xiangqi", 3, sizeof weights};
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "test.net", NULL);
    char read[sizeof weights];
    Error error;
    g_assert_false(net_file_read(&format, path, read, &error));
    g_assert_true(net_file_write(&format, path, weights, &error));
    g_assert_true(net_file_read(&format, path, read, &error));
    g_assert_cmpstr(read, ==, weights);

    g_autofree char *file = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(path, &file, &size, NULL));
    for (size_t i = 0; i < size; i++) {
        g_assert_null(net_file_open(&format, file, i, &error));
        file[i] ^= 1;
        g_assert_null(net_file_open(&format, file, size, &error));
        file[i] ^= 1;
    }
    g_assert_null(net_file_open(&(NetFormat){"gomoku", 3, sizeof weights}, file, size, &error));
    g_assert_cmpstr(error.message, ==, "not a gomoku net");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/text/lines", test_lines);
    g_test_add_func("/text/words-and-numbers", test_words_and_numbers);
    g_test_add_func("/budget/clock-never-runs-out", test_clock_never_runs_out);
    g_test_add_func("/budget/edges", test_budget_edges);
    g_test_add_func("/control", test_control);
    g_test_add_func("/worker", test_worker);
    g_test_add_func("/net-file", test_net_file);
    return g_test_run();
}
