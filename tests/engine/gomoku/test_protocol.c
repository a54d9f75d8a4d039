#include <string.h>

#include "base/macros.h"
#include "support/program.h"

#define START "INFO max_node 500\nINFO seed 1\nSTART 15\n"
// The opponent has four in a row from 7,7 to 10,7, blocked on 6,7.
#define FOUR "7,7,2\n7,8,1\n8,7,2\n6,7,1\n9,7,2\n0,0,1\n10,7,2\n"
#define POINT "\\d+,\\d+"

static char *answers_to(const char *input)
{
    g_auto(ProgramRun) run = program_run("pbrain-teahouse", input, NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpstr(run.err, ==, "");
    return g_steal_pointer(&run.out);
}

static void assert_answers(const char *input, const char *pattern)
{
    g_autofree char *answers = answers_to(input);
    g_autofree char *whole = g_strdup_printf("\\A%s\\z", pattern);
    if (!g_regex_match_simple(whole, answers, 0, 0))
        g_error("the input\n%s\nwas answered by\n%s\ninstead of\n%s", input, answers, pattern);
}

static void test_game_commands(void)
{
    assert_answers("ABOUT\n" START "BEGIN\nTURN 0,0\nTAKEBACK 0,0\nPLAY 0,0\nRESTART\nTURN 7,7\n"
                   "RECTSTART 20,20\nBEGIN\nEND\nABOUT\n",
                   "name=\"Teahouse\", version=.*\nOK\n7,7\n" POINT "\nOK\n0,0\nOK\n" POINT
                   "\nOK\n10,10\n");
}

static void test_text_as_managers_send_it(void)
{
    assert_answers(
        "\xEF\xBB\xBFinfo timeout_turn 0\r\nINFO folder C:\\My Games\r\n\r\nstart  15 \r\n"
        "INFO time_left -20\r\nboard\r\n10, 7, 2\r\n0,0,1\r\n\r\n9,7,2\r\n8,7,2\r\n7,7,2\r\n"
        "6,7,1\r\n7,8,1\r\ndone",
        "OK\n11,7\n");
}

static void test_bad_commands_change_nothing(void)
{
    static const char *const cases[][2] = {
        {"START 8", "size"},
        {"START 23", "size"},
        {"START", "size"},
        {"RECTSTART 15,20", "square"},
        {"TURN 7,7", "occupied"},
        {"TURN 15,0", "off the board"},
        {"TURN -1,99999999999999999999", "off the board"},
        {"TURN h8", "x,y"},
        {"TURN 1,2,3", "x,y"},
        {"PLAY 7,7", "occupied"},
        {"TAKEBACK 1,1", "no stone"},
        {"BOARD\n1,1,1\n1,1,2\nDONE", "occupied"},
        {"BOARD\n1,1,7\n2,2,1\nDONE", "owner"},
        {"YXBOARD\n1,1\nDONE", "x,y,owner"},
        {"SWAP2BOARD\n1,1\nDONE", "0, 3 or 5"},
        {"YXNBEST 0", "number of lines"},
        {"INFO", "key"},
        {"INFO level 11", "level must be from 0 to 10"},
        {"INFO timeout_turn soon", "whole number"},
        {"INFO rule 12", "both"},
    };
    g_autoptr(GString) input = g_string_new(START "YXBOARD\n" FOUR "DONE\n");
    g_autoptr(GString) pattern = g_string_new("OK\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_string_append_printf(input, "%s\n", cases[i][0]);
        g_string_append_printf(pattern, "ERROR .*%s.*\n", cases[i][1]);
    }
    g_string_append(input, "DANCE\nBEGIN\n");
    g_string_append(pattern, "UNKNOWN .*DANCE.*\n11,7\n");
    assert_answers(input->str, pattern->str);

    assert_answers("TURN 1,1\nBOARD\n1,1,1\nDONE\nSTART 9\nBOARD\n1,1,1\n",
                   "ERROR .*START.*\nERROR .*START.*\nOK\nERROR .*DONE\n");
}

// A 9×9 board without fives and with 2,0 empty, where the engine would make six.
static GString *nearly_full_board(const char *rule)
{
    GString *input = g_string_new(NULL);
    g_string_printf(input, "INFO rule %s\nINFO max_node 500\nSTART 9\nBOARD\n", rule);
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < 9; x++)
            if (x != 2 || y != 0)
                g_string_append_printf(input, "%d,%d,%d\n", x, y,
                                       (y == 0 && x < 6) || (x / 2 + y) % 2 ? 1 : 2);
    return g_string_append(input, "DONE\nBEGIN\n");
}

static void test_no_room_left(void)
{
    g_autoptr(GString) standard = nearly_full_board("1");
    assert_answers(standard->str, "OK\n2,0\nERROR the board is full\n");
    g_autoptr(GString) renju = nearly_full_board("4");
    assert_answers(renju->str, "OK\nMESSAGE .*forbidden.*\n2,0\nERROR the board is full\n");
}

static void test_forbidden_points(void)
{
#define DOUBLE_THREE "5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,5,1\n0,4,2\n7,6,1\n0,6,2\nDONE\nYXSHOWFORBID\n"
    assert_answers(START "INFO rule 2\nYXBOARD\n" DOUBLE_THREE "INFO rule 4\nYXSHOWFORBID\n"
                         "YXBOARD\n-1,-1,2\n" DOUBLE_THREE "INFO rule 0\nYXBOARD\n" DOUBLE_THREE,
                   "OK\nFORBID 0707\\.\nFORBID 0707\\.\nFORBID \\.\nFORBID \\.\n");
}

static void test_swap2(void)
{
    assert_answers(START "INFO timeout_turn 100\nSWAP2BOARD\nDONE\n",
                   "OK\n" POINT " " POINT " " POINT "\n");
    assert_answers(START "SWAP2BOARD\n7,7\n0,0\n8,8\nDONE\n", "OK\nSWAP\n");
    assert_answers(START "SWAP2BOARD\n0,0\n7,7\n14,0\n8,8\n0,14\nDONE\n", "OK\n" POINT "\n");
}

static void test_several_lines(void)
{
    g_autofree char *answers = answers_to(
        START
        "INFO max_node 20000\nINFO thread_num 2\nYXBOARD\n7,7,2\n8,8,1\n6,8,2\nDONE\nYXNBEST 3\n");
#define LINE(index)                                                                                \
    "INFO PV " #index "\n(?:INFO [A-Z]+ .*\n)*?INFO BESTLINE (" POINT ").*\nINFO PV DONE\n"
    g_autoptr(GRegex) ending = g_regex_new(LINE(0) LINE(1) LINE(2) "\\1\n\\z", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(ending, g_strrstr(answers, "INFO PV 0"), 0, &match));
    g_auto(GStrv) moves = g_match_info_fetch_all(match);
    g_assert_cmpstr(moves[1], !=, moves[2]);
    g_assert_cmpstr(moves[1], !=, moves[3]);
    g_assert_cmpstr(moves[2], !=, moves[3]);
}

static void test_endless_thought_ends(void)
{
#define ENDLESS "START 20\nINFO timeout_turn 999999999\nTURN 0,0\n"
    assert_answers(ENDLESS "YXSTOP\nYXSTOP\nRESTART\n", "OK\n" POINT "\nOK\n");
    assert_answers(ENDLESS "END\n", "OK\n" POINT "\n");
    assert_answers(ENDLESS, "OK\n" POINT "\n");
}

// A change to the search or the net changes this number, and should do so on purpose.
static void test_bench(void)
{
    g_auto(ProgramRun) run = program_run("pbrain-teahouse", NULL, "bench", NULL);
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", 2);
    g_assert_cmpstr(lines[0], ==, "Nodes searched: 370880");
}

static void test_bad_net_file(void)
{
    g_autofree char *not_a_net = program_path("pbrain-teahouse");
    g_auto(ProgramRun) run = program_run("pbrain-teahouse", NULL, "--net", not_a_net, NULL);
    g_assert_cmpint(run.status, ==, 1);
    g_assert_nonnull(strstr(run.err, "net"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/protocol/game-commands", test_game_commands);
    g_test_add_func("/protocol/untidy-text", test_text_as_managers_send_it);
    g_test_add_func("/protocol/bad-commands", test_bad_commands_change_nothing);
    g_test_add_func("/protocol/no-room-left", test_no_room_left);
    g_test_add_func("/protocol/forbidden-points", test_forbidden_points);
    g_test_add_func("/protocol/swap2", test_swap2);
    g_test_add_func("/protocol/several-lines", test_several_lines);
    g_test_add_func("/protocol/endless-thought", test_endless_thought_ends);
    g_test_add_func("/protocol/bad-net-file", test_bad_net_file);
    g_test_add_func("/protocol/bench", test_bench);
    return g_test_run();
}
