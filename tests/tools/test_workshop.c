#include <glib/gstdio.h>
#include <string.h>

#include "workshop/adam.h"
#include "workshop/shard.h"

static void fill(int index, Rng *rng, Buffer *games, void *made)
{
    buffer_printf(games, "%d:%u;", index, rng_below(rng, 1000000));
    ++*(int *)made;
}

static bool collect(const void *games, size_t size, void *text)
{
    g_string_append_len(text, games, (gssize)size);
    return true;
}

static char *folder_named(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), name, NULL);
}

// Returns how many shards had to be made, or -1.
static int make(const char *folder, guint64 seed, const char *range)
{
    int made = 0;
    ShardRun run = {"test-1", "plain", seed, fill, &made};
    return shards_make(&run, folder, range, NULL) ? made : -1;
}

static char *games_in(const char *folder)
{
    GString *text = g_string_new(NULL);
    bool read = shards_read("test-1", folder, collect, text, NULL);
    return g_string_free(text, !read);
}

static void test_resumed_run_is_identical(void)
{
    g_autofree char *whole = folder_named("whole");
    g_autofree char *resumed = folder_named("resumed");
    g_autofree char *reseeded = folder_named("reseeded");
    g_assert_cmpint(make(whole, 1, "0-11"), ==, 12);
    g_assert_cmpint(make(resumed, 1, "10"), ==, 1);
    g_assert_cmpint(make(resumed, 1, "2-4"), ==, 3);
    g_assert_cmpint(make(resumed, 1, "0-11"), ==, 8);
    g_assert_cmpint(make(reseeded, 2, "0-11"), ==, 12);
    g_autofree char *expected = games_in(whole);
    g_autofree char *same = games_in(resumed);
    g_autofree char *other = games_in(reseeded);
    g_assert_true(g_str_has_prefix(expected, "0:"));
    g_assert_cmpstr(same, ==, expected);
    g_assert_cmpstr(other, !=, expected);
}

static void assert_refused(const char *folder, const char *path, const char *bytes, gsize size)
{
    g_assert_cmpint(g_remove(path), ==, 0);
    g_assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
    g_assert_false(shard_is_complete(folder, 3));
    g_assert_null(games_in(folder));
}

static void test_any_damage_is_noticed(void)
{
    g_autofree char *folder = folder_named("damaged");
    g_autofree char *path = g_build_filename(folder, "000003.shard", NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    make(folder, 1, "3");
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    for (gsize i = 0; i < size; i++) {
        assert_refused(folder, path, bytes, i);
        bytes[i] ^= 1;
        assert_refused(folder, path, bytes, size);
        bytes[i] ^= 1;
    }
    g_file_set_contents(path, bytes, (gssize)size - 1, NULL);
    g_assert_cmpint(make(folder, 1, "3"), ==, 1);
    g_assert_true(shard_is_complete(folder, 3));
}

static void test_runs_do_not_mix(void)
{
    g_autofree char *ours = folder_named("ours");
    g_autofree char *theirs = folder_named("theirs");
    g_autofree char *foreign = g_build_filename(theirs, "000001.shard", NULL);
    g_autofree char *copy = g_build_filename(theirs, "000002.shard", NULL);
    make(ours, 1, "0");
    make(theirs, 2, "1");
    g_assert_cmpint(make(ours, 2, "1"), ==, -1);
    g_assert_false(shard_accept(ours, foreign, NULL));
    g_assert_false(shards_read("other-1", ours, collect, NULL, NULL));
    g_assert_cmpint(make(ours, 1, "3-2"), ==, -1);

    g_assert_cmpint(g_rename(foreign, copy), ==, 0);
    g_assert_false(shard_is_complete(theirs, 2));
    g_assert_null(games_in(theirs));
}

static void test_adam_finds_a_minimum(void)
{
    enum { STEPS = 2000 };
    const float goal[] = {3, -0.5F};
    const float steepness[] = {0.01F, 100};
    float weights[2] = {0};
    float gradient[2] = {0};
    Adam adam = adam_new(2);
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < 2; i++)
            gradient[i] += steepness[i] * (weights[i] - goal[i]);
        adam_step(&adam, weights, gradient, 1, adam_rate(0.05F, (double)step / STEPS), 0);
    }
    for (int i = 0; i < 2; i++)
        g_assert_cmpfloat_with_epsilon(weights[i], goal[i], 0.01);
    adam_free(&adam);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/workshop/resume", test_resumed_run_is_identical);
    g_test_add_func("/workshop/damage", test_any_damage_is_noticed);
    g_test_add_func("/workshop/runs-do-not-mix", test_runs_do_not_mix);
    g_test_add_func("/workshop/adam", test_adam_finds_a_minimum);
    return g_test_run();
}
