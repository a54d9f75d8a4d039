#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#include "support/program.h"

#define GAME "[Red \"<A>\"]\n1. 炮二平五 {Central} 马８进７ (1... 炮８平５) 1-0\n"

static char *scratch(const char *name)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

static void test_info(void)
{
    g_auto(ProgramRun) run = program_run("teahouse-cli", GAME, "info", "--json", "-", NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_autoptr(JsonNode) node = json_from_string(run.out, NULL);
    JsonObject *game = json_node_get_object(node);
    g_assert_cmpstr(json_object_get_string_member(game, "game"), ==, "xiangqi");
    g_assert_cmpstr(json_array_get_string_element(json_object_get_array_member(game, "moves"), 1),
                    ==, "h9g7");
    g_assert_cmpint(json_object_get_int_member(game, "tree_moves"), ==, 3);
    g_assert_cmpint(json_object_get_int_member(game, "comments"), ==, 1);
    g_assert_cmpstr(json_object_get_string_member(game, "result"), ==, "1-0");
    g_assert_cmpstr(
        json_object_get_string_member(json_object_get_object_member(game, "tags"), "Red"), ==,
        "<A>");
    g_assert_true(
        g_str_has_prefix(json_object_get_string_member(game, "position"), "rnbakab1r/9/1c4nc1/"));
}

static void test_bad_input_spares_the_rest(void)
{
    g_auto(ProgramRun) run = program_run("teahouse-cli", "(;B[hh];W[hh])(;SZ[9];B[aa])", "info",
                                         "--json", "missing.sgf", "-", NULL);
    g_assert_cmpint(run.status, ==, 1);
    g_assert_nonnull(strstr(run.err, "missing.sgf"));
    g_assert_nonnull(strstr(run.err, "Game 1, move 2 (h8)"));
    g_assert_nonnull(strstr(run.out, "\"size\":15"));
    g_assert_nonnull(strstr(run.out, "\"size\":9"));
}

static void test_convert(void)
{
    static const char *const cases[][3] = {
        {"a.pgn", "[Game", ""},
        {"a.XQF", "XQ", ""},
        {"a.ubb", "[DhtmlXQ]", ""},
        {"a.png", "\x89PNG", ""},
        {"a.svg", "<?xml", ""},
        {"a.pdf", "%PDF", ""},
        {"a.fen", "rnbakab1r", "The moves are not saved."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = scratch(cases[i][0]);
        g_auto(ProgramRun) run = program_run("teahouse-cli", GAME, "convert", "-", path, NULL);
        g_assert_cmpint(run.status, ==, 0);
        g_assert_nonnull(strstr(run.err, cases[i][2]));
        g_autofree char *saved = NULL;
        g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
        g_assert_true(g_str_has_prefix(saved, cases[i][1]));
    }
    g_auto(ProgramRun) piped = program_run("teahouse-cli", "1. c3c4 *\n" GAME, "convert", "-", "-",
                                           "--notation", "wxf", "--game", "2", NULL);
    g_assert_nonnull(strstr(piped.out, "1. C2.5 {Central} 1... H8+7"));
    g_assert_null(strstr(piped.out, "P7+1"));
}

static void test_failure_keeps_the_old_file(void)
{
    static const char old[] = "(;B[hh];W[hh];B[aa])";
    g_autofree char *path = scratch("old.sgf");
    g_assert_true(g_file_set_contents(path, old, -1, NULL));
    g_auto(ProgramRun) other_game = program_run("teahouse-cli", GAME, "convert", "-", path, NULL);
    g_auto(ProgramRun) no_game = program_run("teahouse-cli", "Hello", "convert", "-", path, NULL);
    g_auto(ProgramRun) in_place = program_run("teahouse-cli", NULL, "convert", path, path, NULL);
    g_assert_cmpint(other_game.status, ==, 1);
    g_assert_cmpint(no_game.status, ==, 1);
    g_assert_cmpint(in_place.status, ==, 1);
    g_autofree char *kept = NULL;
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, old);
}

static void test_wrong_usage(void)
{
    static const char *const cases[][2] = {{"a.doc", NULL},
                                           {"a.cbl", NULL},
                                           {"-", "--notation=san"},
                                           {"-", "--encoding=klingon"},
                                           {"-", "--game=-1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProgramRun) run =
            program_run("teahouse-cli", NULL, "convert", "in.pgn", cases[i][0], cases[i][1], NULL);
        g_assert_cmpint(run.status, ==, 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli/records/info", test_info);
    g_test_add_func("/cli/records/bad-input-spares-the-rest", test_bad_input_spares_the_rest);
    g_test_add_func("/cli/records/convert", test_convert);
    g_test_add_func("/cli/records/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
    g_test_add_func("/cli/records/wrong-usage", test_wrong_usage);
    return g_test_run();
}
