#include "gomoku/gomoku.h"
#include "loading.h"

static void test_one_game_in_every_form(void)
{
    static const char *const texts[] = {
        "h8i9j11",
        "H8 I9 J11\r\n",
        "ｈ８，ｉ９，ｊ１１",
        "A1 club night\n1. h8 i9\n2. j11\nWell played",
        "1.h8 2.i9 3.j11 *",
        "h8\ni9\n\nj11",
        "(;GM[4]SZ[15];B[hh];W[ig];B[je])",
        "Saved from the web (2024)\n( ;\ngm[1]b[HH]w[IG]b[JE];)",
        "(FF[3]Size[15];Black[hh]\n;White[ig](;Black[je]))",
        "（；ＳＺ［１５］；Ｂ［ｈｈ］；Ｗ［ｉｇ］；Ｂ［ｊｅ］）",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,10\r\n10,5,3\r\na.exe\r\nb.exe\r\n-1\r\n",
        "Round 1\npiskvorky 15X15\n8, 8\n\n9, 7\n10, 5",
        "15\n15\n3\n7 7\n6 8\n4 9\n",
        "<database><games><game id=\"1\"><move>h8 i9 j11</move></game></games></database>",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_reading(texts[i], "h8 i9 j11", NULL);
}

static void test_trees(void)
{
    static const char *const cases[][2] = {
        {"(;C[a];C[b]B[hh](;W[ig]C[x[1] y\\]];B[])(;W[gg]LB[ii:A]))(;B[aa])",
         "{a} h8 {b} i9 {x[1] y]} pass <2 g9 {i7: A} | a15"},
        {"(;B[hh];B[ii];W[tt])", "h8 pass i7 pass"},
        {"(;SZ[20];B[tt])", "t1"},
        {"h8i9\nh8h9\n", "h8 i9 | h8 h9"},
        {"c3 c4", "c3 c4"},
        {"c3c4k10", "c3 c4 k10"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_reading(cases[i][0], cases[i][1], NULL);
}

static void test_setups(void)
{
    static const char *const cases[][2] = {
        {"(;AB[aa:ba]AW[hh]SZ[9]RU[Yamaguchi];W[cc])",
         "size=9 rule=renju black=a9,b9 white=h2 turn=white"},
        {"(;RU[Japanese]PL[W])", "size=15 rule=freestyle turn=white"},
        {"(;RU[1])", "size=15 rule=standard"},
        {"Piskvorky 20x20, 11:11, 0\n8,8,0\na\nb\n-1\n2,Caro", "size=20 rule=caro"},
        {"j10 p17", "size=20 rule=freestyle"},
        // Play goes on after six in a row.
        {"a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9", "size=15 rule=standard"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(RecordsBatch) batch = load_text(cases[i][0]);
        g_assert_cmpuint(batch->problems->len, ==, 0);
        g_assert_cmpstr(record_at(batch, 0)->setup, ==, cases[i][1]);
    }
}

static void test_problems(void)
{
    static const char *const cases[][3] = {
        {"h8 i9 h8 j10", "h8 i9", "move 3 (h8): That point is already taken"},
        {"h8 i9 z9 j10", "h8 i9", "move 3 (z9)"},
        {"h8 i9\nh99", "h8 i9", "move 3 (h99)"},
        {"(;B[aa])(;B[hh](;W[zz];B[aa])(;W[ii]))", "a15 | h8 i7", "Game 2, move 2 (W[zz])"},
        {"(;B[hh];W[i", "h8", "ends in the middle"},
        {"(;B[hh];AW[ii];B[aa])", "h8", "set up only before"},
        {"(;SZ[25];B[hh])(;B[aa])", "a15", "25×25"},
        {"(;GM[1]SZ[19]KM[6.5];B[pd])", "", "another game"},
        {"(;GM[2];B[dd])", "", "another game"},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\n16,1,0\n9,9,0", "h8", "move 2"},
        {"Piskvorky 15x15, 11:11, 0\n8,8,0\nx,1,0\n9,9,0", "h8", "move 2 (x,1,0)"},
        {"Piskvorky 15x20, 11:11, 0\n8,8,0", "", "15×20"},
        {"15\n15\n3\n7 7\n6 8\n", "h8 i9", "given as 3"},
        {"<game><move>h8</move><info>a & b</info></game><game><move>i9</move></game>", "h8 | i9",
         "XML"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_reading(cases[i][0], cases[i][1], cases[i][2]);
}

static void test_rif_tables(void)
{
    g_autoptr(RecordsBatch) batch = load_text(
        "<?xml version=\"1.0\"?>\n<database><!-- &copy; -->"
        "<cities><city id=\"3\" name=\"Tartu\"/></cities>"
        "<rules><rule id=\"7\" name=\"Swap2\" category=\"2\">text</rule></rules>"
        "<players><player id=\"1\" name=\"A\" surname=\"B\"/><player id=\"2\" surname=\"C &amp; "
        "D\"/></players>"
        "<tournaments><tournament id=\"1\" name=\"Open\" city=\"3\" "
        "start=\"2005-08-01\"/></tournaments>"
        "<games><game tournament=\"1\" rule=\"7\" black=\"2\" white=\"1\" bresult=\"0\">\n"
        "<move>h8 h9</move><info>A note</info></game></games></database>");
    const Record *record = record_at(batch, 0);
    g_assert_cmpstr(record_player(record, SIDE_FIRST), ==, "C & D");
    g_assert_cmpstr(record_player(record, SIDE_SECOND), ==, "A B");
    g_assert_cmpstr(record_tag(record, "Site"), ==, "Tartu");
    g_assert_cmpstr(record_tag(record, "Date"), ==, "2005.08.01");
    g_assert_cmpstr(record->setup, ==, "size=15 rule=standard");
    g_assert_cmpstr(record->root->comment, ==, "A note");
    g_assert_cmpint(record->result, ==, RESULT_SECOND_WINS);
}

static void test_renlib(void)
{
    static const char file[] = "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
                               "\x00\x00"
                               "\x78\x08T\bxy\0\0"
                               "\x69\xC1\x00\x01Z\0"
                               "\x68\x40";
    g_autoptr(RecordsBatch) batch = load_bytes(file, sizeof file - 1);
    g_autofree char *text = outline(batch);
    g_assert_cmpstr(text, ==, "h8 {T\nxy} i9 {Z} <1 h9");
    g_assert_cmpuint(batch->problems->len, ==, 0);
    g_autoptr(RecordsBatch) cut = load_bytes(file, sizeof file - 3);
    g_assert_cmpuint(cut->problems->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/records/gomoku/one-game-in-every-form", test_one_game_in_every_form);
    g_test_add_func("/records/gomoku/trees", test_trees);
    g_test_add_func("/records/gomoku/setups", test_setups);
    g_test_add_func("/records/gomoku/problems", test_problems);
    g_test_add_func("/records/gomoku/rif-tables", test_rif_tables);
    g_test_add_func("/records/gomoku/renlib", test_renlib);
    return g_test_run();
}
