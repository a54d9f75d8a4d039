// Talks to the built engine as a manager does.
#include <string.h>

#include "support/program.h"

#define ENGINE "teahouse-xiangqi"
#define START "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
#define MATED "R3k4/R8/9/9/9/9/9/9/9/3K5 b"
#define A_MOVE "^bestmove [a-i]\\d[a-i]\\d"

// Any change to the search or the net changes this. Update it in the same commit.
#define BENCH_NODES "175536"

static char *answers_to(const char *input)
{
    g_auto(ProgramRun) run = program_run(ENGINE, input, NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpstr(run.err, ==, "");
    return g_steal_pointer(&run.out);
}

static void assert_matches(const char *output, const char *pattern)
{
    if (!g_regex_match_simple(pattern, output, G_REGEX_MULTILINE | G_REGEX_DOTALL, 0))
        g_error("expected /%s/ in:\n%s", pattern, output);
}

static void test_right_answers(void)
{
    static const char *const CASES[][2] = {
        {"uci\nisready\n", "^id name Teahouse.*^option name Hash type spin.*^uciok\nreadyok$"},
        {"ucci\nisready\nquit\n", "^option hashsize type spin.*^ucciok\nreadyok\nbye$"},
        {"position fen rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r - - 0 1\n"
         "go perft 2\n",
         "^h2e2: 45$.*^Nodes searched: 1920\n\\z"},
        {"position fen " START " b moves h7e7\ngo perft 1\n", "^Nodes searched: 45$"},
        {"\r\n\n  \t\r\nposition  startpos\tmoves h2e2 \r\ngo depth 2\r\n", A_MOVE},
        // As uci2wb sets a check box.
        {"ucci\nsetoption ponder 1\nsetoption usebook 0\nsetoption hashsize 0\nisready\n",
         "^readyok$"},
        {"stop\nponderhit\nisready\n", "\\Areadyok\n\\z"},
        {"go infinite\n", A_MOVE},
        {"go\n", A_MOVE},
        {"go ponder wtime 1000 btime 1000\n", A_MOVE},
        {"go depth 100\n", A_MOVE},
        {"go depth 100\nquit\n", A_MOVE},
        {"go wtime -50 btime -50 winc 0 binc 0\n", A_MOVE},
        {"go movetime 0\n", A_MOVE},
        {"go nodes 0\ngo depth 0\n", A_MOVE ".*" A_MOVE},
        {"ucci\nsetoption usemillisec false\ngo draw time 0 increment 0 opptime 5\n", A_MOVE},
        {"position fen " MATED "\ngo depth 5\n", "score mate 0\nbestmove \\(none\\)$"},
        {"ucci\nposition fen " MATED "\ngo depth infinite\n", "^nobestmove$"},
        {"position fen 4k4/R8/9/9/9/9/9/9/9/1R1K5 w\ngo mate 1\n", "score mate 1 "},
        {"ucci\nposition fen 4k4/R8/9/9/9/9/9/9/9/1R1K5 w\ngo depth 3\n", "score 9999 "},
        // The answer waits for `stop` or `ponderhit`, even when the search has ended.
        {"go infinite depth 1\nisready\nstop\n", "^readyok.*^bestmove"},
        {"go ponder depth 1\nisready\nponderhit\n", "^readyok.*^bestmove"},
        {"go depth 3 searchmoves a0a1\n", "^bestmove a0a1"},
        {"ucci\nposition fen 4k4/9/9/9/9/9/9/9/9/3K1R3 w moves f0e0\nbanmoves e9f9\ngo depth 3\n",
         "^nobestmove$"},
        {"setoption name MultiPV value 3\ngo depth 4\n",
         "depth 4 [^\n]*multipv 1 .*multipv 2 .*multipv 3 [^\n]*\nbestmove"},
        {"setoption name Threads value 2\nsetoption name hash value 2\ngo nodes 5000\n", A_MOVE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *output = answers_to(CASES[i][0]);
        assert_matches(output, CASES[i][1]);
        g_assert_null(strstr(output, "error"));
    }
}

static void test_long_game(void)
{
    g_autoptr(GString) input = g_string_new("position startpos moves");
    for (int i = 0; i < 500; i++)
        g_string_append(input, " h0g2 h9g7 g2h0 g7h9");
    g_string_append(input, "\ngo perft 2\ngo depth 4\n");
    g_autofree char *output = answers_to(input->str);
    assert_matches(output, "^Nodes searched: 1920$.*" A_MOVE);
}

static void test_refused_positions(void)
{
    static const char *const CASES[][2] = {
        {"fen foobar", "has 1 rank"},
        {"fen", "empty"},
        {"", "needs 'startpos' or 'fen'"},
        {"startpos h2e2", "expected 'moves'"},
        {"fen 9/9/9/9/9/9/9/9/9/4K4 w", "Black's general is missing"},
        {"fen 3k5/9/9/9/8/9/9/9/9/4K4 w", "rank 5 is short"},
        {"fen 3k5/9/9/9/9R/9/9/9/9/4K4 w", "rank 5 is long"},
        {"fen 3k5/9/9/9/9/9/9/9/4K4 w", "has 9 ranks"},
        {"fen 3k5/9/9/9/9/9/9/9/RRR6/4K4 w", "Red has too many chariots"},
        {"fen 3k5/9/9/9/9/9/9/9/3K5/4K4 w", "Red has too many generals"},
        {"fen 3k5/9/9/9/9/9/9/9/9/A3K4 w", "Red's advisor cannot stand on a0"},
        {"fen 3k5/9/9/1p7/9/9/9/9/9/4K4 w", "Black's soldier cannot stand on b6"},
        {"fen 3k5/9/9/9/9/9/9/9/9/3QK4 w", "'Q' on rank 0"},
        {"fen 3k5/9/9/9/9/9/9/9/9/3RK4 w", "Black is in check but not to move"},
        {"fen 4k4/9/9/9/9/9/9/9/9/4K4 w", "generals face"},
        {"fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "chess"},
        {"fen " START " x", "side to move"},
        {"fen " START " w - - many 1", "'many' in the FEN"},
        {"fen " START " w - - 0 1 h2e2", "unexpected 'h2e2'"},
        {"startpos moves h2e2 h2e2", "Black has no piece on h2 \\(move 2 "},
        {"startpos moves b0d1", "the horse cannot go there"},
        {"startpos moves h3h10", "'h3h10' is not a move"},
        {"fen 3k5/9/9/9/9/9/9/9/9/4K4 w moves e0d0", "exposed"},
    };
    g_autoptr(GString) input = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        g_string_append_printf(input, "position startpos\nposition %s\ngo depth 1\n", CASES[i][0]);
    g_string_append(input, "position startpos\ngo depth 1\n");
    g_autofree char *output = answers_to(input->str);
    g_auto(GStrv) answers = g_strsplit(output, "bestmove (none)\n", -1);
    g_assert_cmpuint(g_strv_length(answers), ==, G_N_ELEMENTS(CASES) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_assert_true(g_str_has_prefix(answers[i], "info string error: "));
        assert_matches(answers[i], CASES[i][1]);
    }
    assert_matches(answers[G_N_ELEMENTS(CASES)], A_MOVE);
}

static void test_refused_commands(void)
{
    static const char *const CASES[][2] = {
        {"fly", "unknown command 'fly'"},
        {"go depth deep", "depth needs a number, not 'deep'"},
        {"go wtime", "wtime needs a number"},
        {"go nodes -1", "nodes must be from 0"},
        {"go movetime 99999999999999999999", "movetime needs a number"},
        {"go perft 99", "perft must be from 0 to 8"},
        {"go quickly", "does not know 'quickly'"},
        {"go searchmoves a0a5", "illegal move a0a5"},
        {"banmoves a0", "not a move"},
        {"setoption", "needs the name"},
        {"setoption name Colour value red", "unknown option 'Colour'"},
        {"setoption name Hash value big", "Hash must be a number from 1"},
        {"setoption name Hash value 999999999", "Hash must be a number from 1"},
        {"setoption name Level value 11", "from 0 to 10"},
        {"setoption name Ponder value maybe", "true or false"},
        {"setoption name EvalFile value no such file", "cannot open no such file"},
        {"setoption name UCI_Variant value chess", "only variant"},
    };
    g_autoptr(GString) input = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        g_string_append_printf(input, "%s\nisready\n", CASES[i][0]);
    g_string_append(input, "go depth 1\n");
    g_autofree char *output = answers_to(input->str);
    g_auto(GStrv) answers = g_strsplit(output, "readyok\n", -1);
    g_assert_cmpuint(g_strv_length(answers), ==, G_N_ELEMENTS(CASES) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_assert_true(g_str_has_prefix(answers[i], "info string error: "));
        assert_matches(answers[i], CASES[i][1]);
    }
    assert_matches(answers[G_N_ELEMENTS(CASES)], A_MOVE);
}

static void test_seeds(void)
{
    g_autoptr(GString) input = g_string_new("setoption name Level value 3\n");
    for (int i = 0; i < 24; i++)
        g_string_append_printf(input, "ucinewgame\nsetoption name Seed value %d\ngo\n", 1 + i / 2);
    g_autofree char *output = answers_to(input->str);
    g_auto(GStrv) answers = g_strsplit(output, "bestmove ", -1);
    g_assert_cmpuint(g_strv_length(answers), ==, 25);
    int different = 0;
    for (int i = 1; i < 25; i += 2) {
        g_assert_cmpmem(answers[i], 4, answers[i + 1], 4);
        different += strncmp(answers[i], answers[1], 4) != 0;
    }
    g_assert_cmpint(different, >, 3);
}

static void test_bench(void)
{
    for (int portable = 0; portable < 2; portable++) {
        if (portable)
            g_setenv("TEAHOUSE_NO_AVX2", "1", TRUE);
        g_auto(ProgramRun) run = program_run(ENGINE, NULL, "bench", NULL);
        assert_matches(run.out, "^" BENCH_NODES " nodes \\d+ nps$");
    }
    g_unsetenv("TEAHOUSE_NO_AVX2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/right-answers", test_right_answers);
    g_test_add_func("/long-game", test_long_game);
    g_test_add_func("/refused-positions", test_refused_positions);
    g_test_add_func("/refused-commands", test_refused_commands);
    g_test_add_func("/seeds", test_seeds);
    g_test_add_func("/bench", test_bench);
    return g_test_run();
}
