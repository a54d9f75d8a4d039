#include "cli/board/script.h"
#include "support/corpus.h"

static const char games[] =
    "[Red \"胡荣华 <b>\\\"Hu\\\"\"]\n[Date \"1999.05.31\"]\n[Result \"1-0\"]\n"
    "1. h2e2 h9g7 {A comment} 1-0\n\n"
    "[Red \"Ann\"]\n[Result \"0-1\"]\n1. h2e2 b9c7 0-1\n";

static void import_games(void)
{
    g_autofree char *gomoku = script_file("one.txt", "h8i9");
    g_auto(ProgramRun) run =
        SCRIPT(games, "library", "import", "-", "absent.pgn", gomoku, "--json");
    script_assert_ended(&run, 1, "*absent.pgn*");
    script_assert_value(&run, "added", "3");
}

static void test_list(void)
{
    static const char *const cases[][2] = {
        {"--player=荣华", "1"},
        {"--date=1999-05", "1"},
        {"--result=0-1", "2"},
        {"--game=gomoku", "3"},
        {"--fen=r1bakabnr/9/1cn4c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w", "2"},
        {"--limit=1", "1"},
        {"--offset=2", "3"},
    };
    import_games();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProgramRun) run = SCRIPT(NULL, "library", "list", "--json", cases[i][0]);
        g_autoptr(GPtrArray) objects = script_objects(&run);
        g_assert_cmpuint(objects->len, ==, 1);
        script_assert_value(&run, "id", cases[i][1]);
    }
    g_auto(ProgramRun) first = SCRIPT(NULL, "library", "list", "--json", "--limit=1");
    script_assert_value(&first, "tags", "*\"Red\":\"胡荣华 <b>\\\"Hu\\\"\"*");
    g_auto(ProgramRun) bad = SCRIPT(NULL, "library", "list", "--from=May");
    script_assert_ended(&bad, 2, "*--from*");
}

static void test_explore_show_delete(void)
{
    import_games();
    g_auto(ProgramRun) removal = SCRIPT(NULL, "library", "delete", "9", "2");
    script_assert_ended(&removal, 1, "*no game number 9*");
    g_auto(ProgramRun) moves =
        SCRIPT(NULL, "library", "explore", "xiangqi", "--moves=h2e2", "--json");
    script_assert_value(&moves, "move", "\"h9g7\"");
    script_assert_value(&moves, "losses", "1");
    g_auto(ProgramRun) shown = SCRIPT(NULL, "library", "show", "1");
    g_assert_nonnull(strstr(shown.out, "A comment"));
}

static void assert_export_adds_nothing_new(void)
{
    g_autofree char *pgn = script_file("all.pgn", NULL);
    g_autofree char *sgf = script_file("all.gomoku.sgf", NULL);
    g_auto(ProgramRun) list = SCRIPT(NULL, "library", "list", "--json");
    g_autoptr(GPtrArray) listed = script_objects(&list);
    g_autofree char *count = g_strdup_printf("%u", listed->len);
    g_auto(ProgramRun) out = SCRIPT(NULL, "library", "export", pgn);
    script_assert_ended(&out, 0, "");
    g_auto(ProgramRun) in = SCRIPT(NULL, "library", "import", pgn, sgf, "--json");
    script_assert_ended(&in, 0, "");
    script_assert_value(&in, "duplicates", count);
}

static void test_export(void)
{
    import_games();
    assert_export_adds_nothing_new();
    g_auto(ProgramRun) bad = SCRIPT(NULL, "library", "export", "all.xqf");
    script_assert_ended(&bad, 2, "*all.xqf*");
}

static void test_corpus_comes_back(void)
{
    g_autofree char *xiangqi = corpus_path("xiangqi/records");
    g_autofree char *gomoku = xiangqi ? corpus_path("gomoku/records") : NULL;
    if (!gomoku)
        return;
    g_auto(ProgramRun) run = SCRIPT(NULL, "library", "import", xiangqi, gomoku, "--json");
    script_assert_value(&run, "other_files", "2");
    assert_export_adds_nothing_new();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli/library/list", test_list);
    g_test_add_func("/cli/library/explore-show-delete", test_explore_show_delete);
    g_test_add_func("/cli/library/export", test_export);
    g_test_add_func("/cli/library/corpus-comes-back", test_corpus_comes_back);
    return g_test_run();
}
