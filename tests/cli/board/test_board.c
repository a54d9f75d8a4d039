#include "cli/board/script.h"

static void test_wrong_usage(void)
{
    static const char *const cases[][6] = {
        {"*dance*", "dance"},
        {"*missing*", "judge"},
        {"*chess*", "judge", "chess"},
        {"*--size*", "judge", "gomoku", "--size=8"},
        {"*other game*", "judge", "gomoku", "--fen=x"},
        {"*--colour*", "judge", "xiangqi", "--colour"},
        {"*--opponent*", "play", "gomoku", "--opponent=11"},
        {"*--time*", "solve", "gomoku", "--time=-1"},
        {"*--time*", "match", "gomoku", "1", "2", "--time=5+x"},
        {"*--sprt*", "match", "gomoku", "1", "2", "--sprt=5,0"},
        {"*.sgf*", "match", "gomoku", "1", "2", "--out=a.pgn"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const *words = cases[i];
        g_auto(ProgramRun) run = SCRIPT(NULL, words[1], words[2], words[3], words[4], words[5]);
        script_assert_ended(&run, 2, words[0]);
        g_assert_cmpstr(run.out, ==, "");
    }
}

static void test_judge_gomoku(void)
{
    g_auto(ProgramRun) run = SCRIPT(NULL, "judge", "gomoku", "--json", "--rule=renju",
                                    "--black=h8,i8 J9j10", "--to-move=white");
    script_assert_value(&run, "forbidden", "[\"j8\"]");
    script_assert_value(&run, "to_move", "\"white\"");
    script_assert_value(&run, "reason", "null");
    g_auto(ProgramRun) won = SCRIPT("\uFEFFa1b1 a2,b2\r\n３. a3 b3 a4 b4 Ａ５ 1-0\r\n", "--json",
                                    "judge", "gomoku", "--moves", "-");
    script_assert_ended(&won, 0, "");
    script_assert_value(&won, "result", "\"1-0\"");
}

static void test_judge_xiangqi(void)
{
    static const char *const spellings[] = {"h2e2 h9g7", "1. 炮二平五 马８进７", "1.C2.5 h8+7",
                                            "炮二平五馬8進7", "H2-E2, H9-G7"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_auto(ProgramRun) run =
            SCRIPT(NULL, "judge", "xiangqi", "--json", "--moves", spellings[i]);
        script_assert_ended(&run, 0, "");
        script_assert_value(&run, "position", "\"rnbakab1r/9/1c4nc1/*/1C2C4/9/RNBAKABNR w *");
    }
    g_auto(ProgramRun) bad = SCRIPT(NULL, "judge", "xiangqi", "--moves", "h2e2 h9f8");
    script_assert_ended(&bad, 1, "*Move 2*h9f8*leg*");
    g_auto(ProgramRun) list =
        SCRIPT("foobar\n3k5/9/9/9/9/9/9/9/3r5/4K4 w\n", "judge", "xiangqi", "--json", "--fen", "-");
    script_assert_ended(&list, 1, "*foobar*");
    script_assert_value(&list, "legal", "[\"e0f0\"]");
}

static void test_solve(void)
{
    static const char *const cases[][4] = {
        {"gomoku", "--moves=h8 a1 i8 a3 j8 a5", "\"win\"", "[\"?8\",\"*\",\"?8\"]"},
        {"gomoku", "--moves=h8 a1 i8 a3 j8 a5 k8", "\"loss\"", "[\"*\",\"?8\"]"},
        {"gomoku", "--moves=h8 h9", "\"unknown\"", "[]"},
        {"xiangqi", "--fen=3k5/9/9/9/9/9/9/r8/1r7/4K4 b", "\"win\"", "[\"*\"]"},
        {"xiangqi", "--moves=h2e2", "\"unknown\"", "[]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ProgramRun) run =
            SCRIPT(NULL, "solve", cases[i][0], cases[i][1], "--nodes=5000", "--json");
        script_assert_ended(&run, 0, "");
        script_assert_value(&run, "outcome", cases[i][2]);
        script_assert_value(&run, "line", cases[i][3]);
    }
}

static void test_computer_plays_both_sides(void)
{
    g_auto(ProgramRun) run = SCRIPT(NULL, "play", "gomoku", "--size=9", "--opponent=1", "--json");
    script_assert_ended(&run, 0, "");
    script_assert_value(&run, "result", "\"*-*\"");
    g_auto(ProgramRun) kept = SCRIPT(NULL, "library", "list", "--played", "--json");
    script_assert_value(&kept, "game", "\"gomoku\"");
}

static void test_typed_game_is_kept_and_resumed(void)
{
    g_auto(ProgramRun) first =
        SCRIPT("h2e2\nundo\na0a9\nC2.5\nquit\n", "play", "xiangqi", "--typed", "--opponent=1");
    script_assert_ended(&first, 0, "a0a9: *");
    g_auto(ProgramRun) saved = SCRIPT(NULL, "saved", "--json");
    script_assert_value(&saved, "game", "\"xiangqi\"");
    script_assert_value(&saved, "moves", "2");

    g_autofree char *path = script_file("my game.pgn", NULL);
    g_autofree char *input = g_strdup_printf("save %s\nresign\n", path);
    g_auto(ProgramRun) second = SCRIPT(input, "play", "xiangqi", "--typed", "--json");
    script_assert_value(&second, "reason", "\"resignation\"");
    script_assert_value(&second, "position", "* w - - ? 2\"");
    g_assert_true(g_file_test(path, G_FILE_TEST_IS_REGULAR));
    g_auto(ProgramRun) none = SCRIPT(NULL, "saved", "--json");
    g_assert_cmpstr(none.out, ==, "");
}

static void test_play_goes_on_without_a_database(void)
{
    g_autofree char *in_the_way = g_build_filename(g_get_user_data_dir(), "teahouse", NULL);
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    g_assert_true(g_file_set_contents(in_the_way, "", 0, NULL));
    g_auto(ProgramRun) run = SCRIPT("h8\nresign\n", "play", "gomoku", "--typed", "--json");
    script_assert_ended(&run, 1, "*cannot be stored*");
    script_assert_value(&run, "result", "\"0-1\"");
}

// Whoever has Black in these openings wins, so each engine must win each once.
static void test_match_pairs_its_openings(void)
{
    g_autofree char *openings =
        script_file("openings.txt", "0,0, -5,-5, 1,0, -5,-3, 2,0, -5,-1, 3,0, 5,5\r\n\r\n"
                                    "0,0, 9,9\r\n"
                                    "h8a1i8a3j8a5k8o15\r\n");
    g_autofree char *out = script_file("games.sgf", NULL);
    g_auto(ProgramRun) run =
        SCRIPT(NULL, "match", "gomoku", "1", "nodes=100 name=Other", "--json", "--games=6",
               "--concurrency=2", "--openings", openings, "--out", out);
    script_assert_ended(&run, 1, "*openings.txt:3: Move 2*");
    script_assert_value(&run, "wins", "3");
    script_assert_value(&run, "losses", "3");
    g_auto(ProgramRun) games = SCRIPT(NULL, "library", "import", out, "--json");
    script_assert_value(&games, "added", "6");
}

static void test_sprt_stops_early(void)
{
    g_auto(ProgramRun) run = SCRIPT(NULL, "match", "xiangqi", "nodes=1500", "1", "--json",
                                    "--games=40", "--sprt=0,400", "--seed=1");
    script_assert_ended(&run, 0, "");
    script_assert_value(&run, "sprt", "\"accepted\"");
    g_autoptr(GPtrArray) objects = script_objects(&run);
    g_assert_cmpint(json_object_get_int_member(objects->pdata[0], "games"), <, 40);
}

static void test_forfeit_is_no_win(void)
{
    g_auto(ProgramRun) run = SCRIPT(
        NULL, "match", "gomoku", "1",
        "sh name=Bad arg=-c 'arg=echo OK; while read -r a; do case $a in DONE*) exit;; esac; done'",
        "--json", "--games=2");
    script_assert_ended(&run, 1, "*Game 1*Bad*Game 2*Bad*");
    script_assert_value(&run, "wins", "0");
    script_assert_value(&run, "engines", "*\"Bad\",\"forfeits\":2*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli/wrong-usage", test_wrong_usage);
    g_test_add_func("/cli/judge/gomoku", test_judge_gomoku);
    g_test_add_func("/cli/judge/xiangqi", test_judge_xiangqi);
    g_test_add_func("/cli/solve", test_solve);
    g_test_add_func("/cli/play/computer-plays-both-sides", test_computer_plays_both_sides);
    g_test_add_func("/cli/play/typed-game-is-kept-and-resumed",
                    test_typed_game_is_kept_and_resumed);
    g_test_add_func("/cli/play/goes-on-without-a-database", test_play_goes_on_without_a_database);
    g_test_add_func("/cli/match/pairs-its-openings", test_match_pairs_its_openings);
    g_test_add_func("/cli/match/sprt-stops-early", test_sprt_stops_early);
    g_test_add_func("/cli/match/forfeit-is-no-win", test_forfeit_is_no_win);
    return g_test_run();
}
