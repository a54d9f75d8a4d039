#include "loading.h"
#include "records/unplayable.h"
#include "xiangqi/xiangqi.h"

#define FOUR_MOVES "h2e2 h9g7 h0g2 i9h9"
#define TANDEM "[FEN \"3k5/9/9/9/9/7C1/9/7C1/9/4K4 w\"]\n"
#define SOLO "3k5/9/9/9/9/9/9/9/R8/4K4"

static void test_as_people_paste_it(void)
{
    static const char *const texts[] = {
        "1. 炮二平五 马８进７ 2. 马二进三 车９平８",
        "1.炮二平五马8进7 2.马二进三车9平8",
        "炮二平五，馬８進７，傌二進三，車９平８。",
        "１．砲二平五　馬８進７\r\n２．馬二進三　車９平８\r\n",
        "1、炮2平5 马8进7\r2、马2进3 车9平8",
        "1. C2.5 h8+7 2. H2+3 r9.8",
        "1. c2=5 n8+7 2. n2+3 r9=8 *",
        "h2e2 h9g7 h0g2 i9h9",
        "h2e2h9g7h0g2i9h9",
        "1. H2-E2 H9-G7 2. H0-G2 I9-H9",
        "1. Che2 Hg7 2. Hg2 Rh9",
        XIANGQI_START_FEN ", h2e2 h9g7 h0g2 i9h9, 1-0",
        "FEN: " XIANGQI_START_FEN " 1. 炮二平五 马８进７ 2. 马二进三 车９平８",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "position fen " XIANGQI_START_FEN " moves h2e2 h9g7 h0g2 i9h9",
        XIANGQI_START_FEN "\n炮二平五 马８进７\n马二进三 车９平８",
        "2024 Spring Cup, round 3\n中炮对屏风马\n\n1. 炮二平五 马８进７\n2. 马二进三 "
        "车９平８\n红先胜\nwww.example.org",
        "着法：1. 炮二平五 马８进７ 2. 马二进三 车９平８（和棋）",
        "\xEF\xBB\xBF[event \"x\"]\n\n[RED \"y\"]\n1. 炮二平五\n1... 马８进７\n\n2. 马二进三 "
        "车９平８\n=====\n欢迎访问\n\x1A",
        "[Event \"x\"] [Result \"1-0\"] 1. 炮 二 平 五 马 8 进 7 2. 马二进三 车９平８ 1-0",
        "［Event “x”］\n1 炮二平五 2 马８进７ 3 马二进三 4 车９平８",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_reading(texts[i], FOUR_MOVES, NULL);
}

static void test_trees(void)
{
    static const char *const cases[][2] = {
        {"{a} 1. h2e2 {b} (1. b2e2 h9g7 (1... b9c7)) ({c} 1. c3c4) h9g7 ;d\n2. h0g2 $1",
         "{a} h2e2 {b} h9g7 {d} h0g2 {!} <3 b2e2 h9g7 <1 b9c7 <2 c3c4 {c}"},
        {"1. 炮二平五（好棋） 马８进７?\n黑方应以屏风马\n2. 马二进三",
         "h2e2 {好棋} h9g7 {?\n黑方应以屏风马} h0g2"},
        {"[Event \"a\"]\n1. h2e2 {(;B[hh]) [DhtmlXQ_x] 1-0\n[x]}",
         "h2e2 {(;B[hh]) [DhtmlXQ_x] 1-0\n[x]}"},
        {"1. h2e2 h9g7 1-0\n\n1. b2e2 0-1", "h2e2 h9g7 | b2e2"},
        {"1. 炮二平五 马８进７\n2. 马二进三\n第二局\n1. 兵七进一", "h2e2 h9g7 h0g2 | c3c4"},
        {"[Event \"a\"]\n\n[Event \"b\"]\nh2e2\n[Red \"c\"]\nb2e2", "| h2e2 | b2e2"},
        {"[FEN \"" SOLO "\"]\n1... 将４进１", "d9d8"},
        {"1. b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9 b0c2",
         "b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9 b0c2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_reading(cases[i][0], cases[i][1], NULL);
}

static void test_looking_ahead(void)
{
    check_reading(TANDEM "1. 炮二平五 将４进１ 2. 炮五退三", "h4e4 d9d8 e4e1", NULL);
    check_reading(TANDEM "1. 炮二平五 将４进１ (1... 将４平５) 2. 炮二退四",
                  "h2e2 d9d8 h4h0 <2 d9e9", NULL);
    check_reading(TANDEM "1. 炮二平五 将４进１", "", "move 1 (炮二平五): More than one");
}

static void test_problems(void)
{
    static const char *const cases[][3] = {
        {"[Event \"a\"]\nh2e2\n[Event \"b\"]\n1. 炮二平五 马８进７ 2. 马二进五 车９平８\n[Event "
         "\"c\"]\nb2e2",
         "h2e2 | h2e2 h9g7 | b2e2", "Game 2, move 2 (马二进五)"},
        {"1. h2e2\nsee note {one\nb9c7} h9g7", "h2e2", "move 1 (see)"},
        {"1. 炮二乎五 马８进７", "", "move 1 (炮二乎五)"},
        {"1. 炮二平五\n马８迸７\n2. 马二进三", "h2e2", "move 1 (马８迸７)"},
        {"1. 炮二平五 马８进７\n2. 马二", "h2e2 h9g7", "move 2 (马二)"},
        {"h2e2 h9g7 a0a9 b9c7", "h2e2 h9g7", "move 2 (a0a9)"},
        {"1. h2e2 h9g7 2. h0g2x", "h2e2 h9g7", "move 2 (h0g2x)"},
        {"1. h2e2 (1. a0a9 h9g7) h9g7", "h2e2 h9g7", "move 1 (a0a9)"},
        {"炮二平五 马８进７ 马２进３ 兵七进一 卒７进１", "h2e2 h9g7", "one is missing"},
        {"1. C2.5 H8+7 2. H2+3 3. P7+1 P3+1", "h2e2 h9g7 h0g2", "missing or extra"},
        {"1. C2.5 H8+7 2. H2+3 R9.8 4. P7+1", FOUR_MOVES " c3c4", "jump from 2 to 4"},
        {"[Event \"a\"]\nh2e2 {oops h9g7\n[Event \"b\"]\nb2e2", "h2e2 {oops h9g7} | b2e2",
         "never closed"},
        {"[Event \"a\"]\nh2e2 (b2e2\n[Event \"b\"]\nb2e2", "h2e2 <1 b2e2 | b2e2", "never closed"},
        {"[Event \"a\"]\n[FEN \"" SOLO " w\nR9+1", "a0a1", "lacks a quote"},
        {"[FEN \"foobar\"]\nh2e2\n[Event \"b\"]\nb2e2", "b2e2", "Game 1: The starting position"},
        {"[White \"a\"]\n1. e4 e5 2. Nf3 Nc6", "", "Nf3"},
        {"[Variant \"shogi\"]\n1. c4", "", "shogi"},
        {SOLO " w\n4k4/9/9/9/9/9/9/9/9/4K4 w\n" SOLO " b", "|",
         "Game 2: The starting position cannot be used: red general on e0"},
        {SOLO " w\n4k4/9/9/9/9/9/9/9/3K5 w\n" SOLO " b", "|", "10 ranks"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_reading(cases[i][0], cases[i][1], cases[i][2]);
}

static void test_tags(void)
{
    g_autoptr(RecordsBatch) batch =
        load_text("[EVENT \"\"大都杯\"象棋 [A]\"]\n[White \"a \\\"b\\\" \\\\\"]\n[Site \"C:\\\"]\n"
                  "[Round \"?\"]\n[Result \"½-½\"]\n[Date \"１９９２年５月８日\"]\n");
    const Record *record = record_at(batch, 0);
    g_assert_cmpstr(record_tag(record, "Event"), ==, "\"大都杯\"象棋 [A]");
    g_assert_cmpstr(record_player(record, SIDE_FIRST), ==, "a \"b\" \\");
    g_assert_cmpstr(record_tag(record, "Site"), ==, "C:\\");
    g_assert_null(record_tag(record, "Round"));
    g_assert_cmpstr(record_tag(record, "Date"), ==, "1992.05.08");
    g_assert_cmpint(record->result, ==, RESULT_DRAW);
}

static void test_position_lists(void)
{
    g_autoptr(RecordsBatch) batch = load_text(
        "Endgames\n" SOLO " w - - bm a1d1; id \"One; easy\"; c0 \"Mate\";\n\n" SOLO " b - - 3 9\n");
    g_assert_true(batch->format == &format_fen);
    g_assert_cmpuint(batch->problems->len, ==, 0);
    g_assert_cmpstr(record_tag(record_at(batch, 0), "Title"), ==, "One; easy");
    g_assert_cmpstr(record_tag(record_at(batch, 0), "bm"), ==, "a1d1");
    g_assert_cmpstr(record_at(batch, 0)->root->comment, ==, "Mate");
    g_assert_cmpstr(record_at(batch, 1)->setup, ==, SOLO " b - - 3 9");
}

#define FIELD(name, value) "[DhtmlXQ_" name "]" value "[/DhtmlXQ_" name "]"

static void test_dhtmlxq(void)
{
    check_reading("<p>[DhtmlXQ]" FIELD("comment1_2", "a||&lt;b&gt;") FIELD("move_0_2_1", "1022")
                      FIELD("movelist", "7747\n7062") "[/DhtmlXQ]</p>"
                                                      "[dhtmlxq][dhtmlxq_movelist]1747[/dhtmlxq]",
                  "h2e2 h9g7 <1 b9c7 {a\n<b>} | b2e2", NULL);
    check_reading(FIELD("movelist", "77477062090"), "h2e2 h9g7", "move 2 (090)");
    check_reading(FIELD("movelist", "774770620900"), "h2e2 h9g7", "move 2 (a0a9)");
    check_reading(FIELD("movelist", "7747") FIELD("move_0_9_1", "7062"), "h2e2", "Variation 1");
    check_reading(FIELD("binit", "0919") FIELD("movelist", "7747"), "", "32 different points");
}

static void test_unplayable_variation(void)
{
    const char *text =
        FIELD("movelist", "77477062") FIELD("move_0_2_1", "00091927") FIELD("comment1_3", "x");
    check_reading(text, "h2e2 {[%unplayable a9a0 b0c2]\nb0c2: x} h9g7", "kept as a comment");
    g_autoptr(RecordsBatch) batch = load_text(text);
    g_assert_cmpuint(unplayable_count(record_at(batch, 0)), ==, 2);
}

// Some tokens have no text, so a sanitizer sees any look at their last character.
static void test_any_tokens_on_a_line(void)
{
    static const char *const tokens[] = {"$",  "$0",   "$99", "$1", "{}",      "{", "()",
                                         "(",  ")",    ";",   "!",  "2.",      "2", "word",
                                         "马", "h0g2", "1-0", "[",  "[a \"\"]"};
    for (size_t first = 0; first < COUNT_OF(tokens); first++) {
        for (size_t second = 0; second < COUNT_OF(tokens); second++) {
            g_autofree char *text =
                g_strdup_printf("1. h2e2 h9g7\n%s %s\n", tokens[first], tokens[second]);
            g_autoptr(RecordsBatch) batch = load_text(text);
            g_assert_cmpuint(record_at(batch, 0)->move_count, >=, 2);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/records/xiangqi/as-people-paste-it", test_as_people_paste_it);
    g_test_add_func("/records/xiangqi/trees", test_trees);
    g_test_add_func("/records/xiangqi/looking-ahead", test_looking_ahead);
    g_test_add_func("/records/xiangqi/problems", test_problems);
    g_test_add_func("/records/xiangqi/tags", test_tags);
    g_test_add_func("/records/xiangqi/position-lists", test_position_lists);
    g_test_add_func("/records/xiangqi/dhtmlxq", test_dhtmlxq);
    g_test_add_func("/records/xiangqi/unplayable-variation", test_unplayable_variation);
    g_test_add_func("/records/xiangqi/any-tokens-on-a-line", test_any_tokens_on_a_line);
    return g_test_run();
}
