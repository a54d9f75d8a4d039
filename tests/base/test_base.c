#include <glib.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/rng.h"

static void test_sequence_is_splitmix64(void)
{
    Rng rng = {.state = 0};
    g_assert_cmphex(rng_next(&rng), ==, 0xE220A8397B1DCDAFULL);
    g_assert_cmphex(rng_next(&rng), ==, 0x6E789E6AA1B965F4ULL);
}

static void test_bounded_numbers_are_uniform(void)
{
    Rng rng = rng_from_seed(1);
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++)
        counts[rng_below(&rng, 7)]++;
    for (int i = 0; i < 7; i++)
        g_assert_cmpint(ABS(counts[i] - 10000), <, 400);
}

static void test_buffer_matches_gstring(void)
{
    Rng rng = rng_from_seed(2);
    Buffer buffer = {0};
    g_autoptr(GString) expected = g_string_new("");
    for (int i = 0; i < 300; i++) {
        int width = (int)rng_below(&rng, 90);
        buffer_printf(&buffer, "%*d", width, i);
        buffer_append(&buffer, "abc", (size_t)i % 4);
        g_string_append_printf(expected, "%*d%.*s", width, i, i % 4, "abc");
        g_assert_cmpstr(buffer.data, ==, expected->str);
    }
    buffer_clear(&buffer);
}

static void test_long_error_stays_utf8(void)
{
    for (int padding = 245; padding < 260; padding++) {
        Error error;
        error_set(&error, "%*s炮二平五", padding, "");
        g_assert_true(g_utf8_validate(error.message, -1, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rng/sequence-is-splitmix64", test_sequence_is_splitmix64);
    g_test_add_func("/rng/bounded-numbers-are-uniform", test_bounded_numbers_are_uniform);
    g_test_add_func("/buffer/matches-gstring", test_buffer_matches_gstring);
    g_test_add_func("/error/long-message-stays-utf8", test_long_error_stays_utf8);
    return g_test_run();
}
