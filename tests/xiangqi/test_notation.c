#include "base/rng.h"
#include "play.h"
#include "xiangqi/xiangqi.h"

#define TWO_FILES "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w"
#define THREE "5k3/9/4P4/4P4/4P4/9/9/9/9/3K5 w"
#define FIVE "5k3/4P4/4P4/4P4/4P4/4P4/9/9/9/3K5 w"
#define BLACK_THREE "5k3/9/9/9/9/4p4/4p4/4p4/9/3K5 b"
#define TANDEM_CANNONS "3k5/9/9/9/9/7C1/9/7C1/9/4K4 w"
#define FRONT_CANNON_BLOCKED "3k5/9/9/9/9/6pC1/9/7C1/9/4K4 w"

static void test_readings(void)
{
    // The position, the move or the refusal, and its spellings.
    static const char *const cases[][3] = {
        {"", "h2e2",
         "h2e2|H2E2|H2-E2|h2-e2|ｈ２ｅ２|C2.5|c2=5|Ｃ２．５|炮二平五|砲二平五|包2平5|炮 二 平 "
         "五|Che2|Ch2-e2| 炮二平五!\n"},
        {"", "h0g2", "H2+3|N2+3|h2+3|马二进三|馬二進三|傌二進三|Hg2|Ng2|H0g2"},
        {"", "c0e2", "E7+5|B7+5|e7+5|相七进五|象七进五|Ece2|C0E2"},
        {"", "c3c4", "P7+1|兵七进一|c4"},
        {"", "b2b9", "C8+7|Cxb9|b2xb9|Cxb9+"},
        {TWO_FILES, "c7d7", "前七平六|前兵七平六|+7.6|17.6|三兵平六|Pc.6|前兵平六"},
        {TWO_FILES, "g6f6", "后三平四|後三平四|-3.4|23=4|二兵平四"},
        {THREE, "e6d6", "中兵平六|二兵平六|中五平六|25.6|P..6|=P=6|Pb.6"},
        {THREE, "e5d5", "后兵平六|三兵平六|P-.6|-P.6|35.6"},
        {FIVE, "e6d6", "三兵平六|中兵平六|35.6"},
        {BLACK_THREE, "e2f2", "前卒平６|一卒平6|15.6|p+.6"},
        {FRONT_CANNON_BLOCKED, "h2e2", "炮二平五|C2.5|后炮平五"},
        {TANDEM_CANNONS, "h4e4", "前炮平五|C+.5|+C.5|前炮二平五|C4e4"},
        {TANDEM_CANNONS, "ambiguous", "炮二平五|C2.5"},
        {"", "horse-leg-blocked", "马二进四|H2+4"},
        {"", "no-such-piece", "炮三平五|前炮平五|R2+1"},
        {"", "no-such-move", "马二平三|马二进八|炮二平二"},
        {"", "off-board", "车一退一"},
        {"", "unreadable", "|foobar|炮二平|炮二平五六|j2e2|h2e|C0.5|\xE7\x82|1.C2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Game) game = game_after(&xiangqi_rules, cases[i][0], "");
        g_auto(GStrv) spellings = g_strsplit(cases[i][2], "|", -1);
        for (char **spelling = spellings; *spelling; spelling++) {
            Move move;
            char text[MOVE_TEXT_SIZE] = "";
            const Reason *refusal = game_parse_move(game, *spelling, &move);
            if (!refusal)
                game_format_move(game, move, NOTATION_PLAIN, text);
            g_autofree char *shown = g_utf8_make_valid(*spelling, -1);
            g_test_message("%s", shown);
            g_assert_cmpstr(refusal ? refusal->code : text, ==, cases[i][1]);
        }
    }
}

static void test_writing(void)
{
    static const char *const cases[][5] = {
        {"", "h2e2", "C2.5", "炮二平五", "炮二平五"},
        {"rnbakabnr/9/9/9/9/9/9/9/9/3K5 b", "h9g7", "H8+7", "马８进７", "馬８進７"},
        {TANDEM_CANNONS, "h2h1", "C--1", "后炮退一", "後炮退一"},
        {TWO_FILES, "c7d7", "+7.6", "前七平六", "前七平六"},
        {THREE, "e6d6", "25.6", "中兵平六", "中兵平六"},
        {FIVE, "e6d6", "35.6", "三兵平六", "三兵平六"},
        {"5k3/9/9/9/9/9/9/3A5/9/3AK4 w", "d2e1", "A6-5", "仕六退五", "仕六退五"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Game) game = game_after(&xiangqi_rules, cases[i][0], "");
        Move move;
        g_assert_null(game_parse_move(game, cases[i][1], &move));
        for (Notation notation = 0; notation <= NOTATION_CHINESE_TRADITIONAL; notation++) {
            char text[MOVE_TEXT_SIZE];
            game_format_move(game, move, notation, text);
            g_assert_cmpstr(text, ==, cases[i][1 + notation]);
        }
    }
}

// Whole sets on few files, so that like pieces stand in tandem in every way.
static XiangqiPosition crowded_position(Rng *rng)
{
    XiangqiPosition position = {.to_move = (Side)rng_below(rng, 2)};
    int files[] = {(int)rng_below(rng, XIANGQI_FILES), (int)rng_below(rng, XIANGQI_FILES)};
    for (int side = 0; side < 2; side++) {
        for (PieceKind kind = PIECE_GENERAL; kind < PIECE_KIND_COUNT; kind++) {
            for (int placed = 0, tries = 0; placed < xiangqi_piece_supply(kind); tries++) {
                int file = tries < 20 ? files[rng_below(rng, 2)] : (int)rng_below(rng, 9);
                int point = xiangqi_point(file, (int)rng_below(rng, XIANGQI_RANKS));
                Piece piece = piece_of((Side)side, kind);
                if (position.board[point] == PIECE_NONE && xiangqi_can_stand(piece, point)) {
                    position.board[point] = piece;
                    placed++;
                }
                placed += tries > 200;
            }
        }
    }
    return position;
}

static void test_written_moves_have_one_reading(void)
{
    Rng rng = rng_from_seed(3);
    for (int round = 0; round < 600; round++) {
        XiangqiPosition position = crowded_position(&rng);
        Move moves[RULES_MAX_MOVES];
        size_t count = xiangqi_legal_moves(&position, moves);
        for (size_t i = 0; i < count * 4; i++) {
            char text[MOVE_TEXT_SIZE];
            xiangqi_move_format(&position, moves[i / 4], (Notation)(i % 4), text);
            Move readings[XIANGQI_MAX_READINGS];
            const Reason *refusal;
            g_assert_cmpuint(xiangqi_move_readings(&position, text, readings, &refusal), ==, 1);
            g_assert_cmpuint(readings[0], ==, moves[i / 4]);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xiangqi/notation/readings", test_readings);
    g_test_add_func("/xiangqi/notation/writing", test_writing);
    g_test_add_func("/xiangqi/notation/one-reading", test_written_moves_have_one_reading);
    return g_test_run();
}
