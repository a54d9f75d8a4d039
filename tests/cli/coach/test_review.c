#include <json-glib/json-glib.h>
#include <string.h>

#include "support/program.h"

// Black fails to block a four, where blocking would have won.
#define GOMOKU "h8 a1 i8 a2 j8 a3 h9 a4 i9 a5"
// Red's chariot takes an advisor that the general guards.
#define XIANGQI "1. R9+1 P1+1 2. R9.4 P1+1 3. R4+8 K5.6"

static JsonObject *row(const ProgramRun *run, int index)
{
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    g_assert_cmpint(index, <, (int)g_strv_length(lines));
    g_autoptr(JsonNode) node = json_from_string(lines[index], NULL);
    return json_node_dup_object(node);
}

static void assert_blunder(const char *game, int ply, const char *move, const char *why)
{
    g_auto(ProgramRun) run =
        program_run("teahouse-cli", game, "review", "-", "--nodes", "5000", "--json", NULL);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    g_autoptr(JsonObject) object = row(&run, ply - 1);
    g_assert_cmpint(json_object_get_int_member(object, "ply"), ==, ply);
    g_assert_cmpstr(json_object_get_string_member(object, "move"), ==, move);
    g_assert_cmpstr(json_object_get_string_member(object, "best"), !=, move);
    g_assert_cmpstr(json_object_get_string_member(object, "grade"), ==, "blunder");
    g_assert_cmpfloat(json_object_get_double_member(object, "win_chance"), <, 0.4);
    g_assert_true(g_pattern_match_simple(why, json_object_get_string_member(object, "why")));
}

static void test_blunders(void)
{
    assert_blunder(GOMOKU, 9, "i9", "This lets White make five at a5.");
    assert_blunder(XIANGQI, 5, "f1f9", "This loses a chariot for an advisor after e9f9.");
}

static void test_annotated_record(void)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "out.sgf", NULL);
    g_auto(ProgramRun) run =
        program_run("teahouse-cli", GOMOKU, "review", "-", "--nodes", "2000", "--out", path, NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_nonnull(strstr(run.out, "White: accuracy"));
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_nonnull(strstr(text, "This lets White make five at a5."));
    g_auto(ProgramRun) info = program_run("teahouse-cli", NULL, "info", path, "--json", NULL);
    g_autoptr(JsonObject) object = row(&info, 0);
    g_assert_cmpint(json_object_get_int_member(object, "tree_moves"), >, 10);
}

static void test_bad_input(void)
{
    static const struct {
        const char *input, *option, *value;
        int status;
        const char *complaint;
    } cases[] = {
        {"Buy more tea.", "--nodes", "100", 1, ""},
        {GOMOKU, "--time", "-1", 2, "--time"},
        {GOMOKU, "--out", "notes.doc", 2, "notes.doc"},
        {GOMOKU, "--engine", "./no-such-engine", 1, "no-such-engine"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProgramRun) run = program_run("teahouse-cli", cases[i].input, "review", "-",
                                             cases[i].option, cases[i].value, NULL);
        g_assert_cmpint(run.status, ==, cases[i].status);
        g_assert_cmpstr(run.out, ==, "");
        g_assert_true(*run.err && strstr(run.err, cases[i].complaint));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/review/blunders", test_blunders);
    g_test_add_func("/review/annotated-record", test_annotated_record);
    g_test_add_func("/review/bad-input", test_bad_input);
    return g_test_run();
}
