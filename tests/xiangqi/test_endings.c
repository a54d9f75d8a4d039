#include "play.h"
#include "support/corpus.h"
#include "xiangqi/xiangqi.h"

static void test_endings(void)
{
    static const char *const cases[][4] = {
        {"4k4/R8/1R7/9/9/9/9/9/9/3K5 w", "b7b9", "1-0", "checkmate"},
        {"5k3/R8/9/9/9/9/9/9/9/3K5 w", "d0e0", "1-0", "stalemate"},
        {"4k4/4P4/9/9/9/9/9/9/4A4/3K5 b", "e9e8", "1/2-1/2", "no-attackers"},
        {"4k4/9/1R7/9/9/9/9/9/9/3K5 w - - 118 70", "b7b6", "*", NULL},
        {"4k4/9/1R7/9/9/9/9/9/9/3K5 w - - 118 70", "b7b6 e9e8", "1/2-1/2", "move-limit"},
        {"4k4/9/1R7/9/9/9/9/9/9/3K5 w - - 119 70", "b7b6 e9e8 b6b5", "1/2-1/2", "move-limit"},
        {"4k4/9/1R7/1n7/9/9/9/9/9/3K5 w - - 119 70", "b7b6", "*", NULL},
        {"4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 119 70", "b7b9", "1-0", "checkmate"},
        {"", "b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0", "*", NULL},
        {"", "b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9", "1/2-1/2", "repetition"},
        {"", "b0c2 b9c7 c2b0 c7b9 b0c2 b9c7 c2b0 c7b9 h2e2", "*", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Game) game = game_after(&xiangqi_rules, cases[i][0], cases[i][1]);
        Outcome outcome = game_outcome(game);
        g_assert_cmpstr(result_text(outcome.result), ==, cases[i][2]);
        g_assert_cmpstr(outcome.reason ? outcome.reason->code : NULL, ==, cases[i][3]);
    }
}

static void assert_red_loses(Outcome outcome, const Reason *reason, int offender, int victim)
{
    g_assert_cmpint(outcome.result, ==, RESULT_SECOND_WINS);
    g_assert_true(outcome.reason == reason);
    g_assert_cmpint(outcome.offender, ==, offender);
    g_assert_cmpint(outcome.victim, ==, victim);
}

static void check_warned_then_ruled(const char *fen, const char *cycle, const Reason *reason,
                                    int offender, int victim)
{
    g_autoptr(Game) game = game_after(&xiangqi_rules, fen, "");
    g_assert_cmpint(xiangqi_repetition_warning(game).result, ==, RESULT_NONE);
    play_all(game, cycle);
    g_assert_cmpint(game_outcome(game).result, ==, RESULT_NONE);
    assert_red_loses(xiangqi_repetition_warning(game), reason, offender, victim);
    play_all(game, cycle);
    assert_red_loses(game_outcome(game), reason, offender, victim);
}

static void test_offenders(void)
{
    check_warned_then_ruled("4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9",
                            &xiangqi_perpetual_check, xiangqi_point(0, 8), POINT_NONE);
    check_warned_then_ruled("4k4/9/1c7/9/9/R8/9/9/9/3K5 w", "a4b4 b7a7 b4a4 a7b7",
                            &xiangqi_perpetual_chase, xiangqi_point(0, 4), xiangqi_point(1, 7));
}

static int image_of(int point, bool mirrored, bool swapped)
{
    return xiangqi_point(mirrored ? XIANGQI_FILES - 1 - xiangqi_file(point) : xiangqi_file(point),
                         swapped ? XIANGQI_RANKS - 1 - xiangqi_rank(point) : xiangqi_rank(point));
}

// The result of the same game in a mirror or with the colours exchanged, told for the original.
static Result image_result(const Game *game, bool mirrored, bool swapped)
{
    XiangqiPosition start;
    g_assert_true(xiangqi_fen_parse(game->setup, &start, NULL));
    XiangqiPosition image = start;
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        Piece piece = start.board[point];
        if (swapped && piece != PIECE_NONE)
            piece = piece_of(side_other(piece_side(piece)), piece_kind(piece));
        image.board[image_of(point, mirrored, swapped)] = piece;
    }
    image.to_move = swapped ? side_other(start.to_move) : start.to_move;
    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(&image, fen);
    g_autoptr(Game) twin = game_after(&xiangqi_rules, fen, "");
    for (size_t ply = 0; ply < game->ply; ply++) {
        int from = image_of(xiangqi_move_from(game->moves[ply]), mirrored, swapped);
        int to = image_of(xiangqi_move_to(game->moves[ply]), mirrored, swapped);
        g_assert_null(game_play(twin, xiangqi_move(from, to)));
    }
    Result result = game_outcome(twin).result;
    if (swapped && (result == RESULT_FIRST_WINS || result == RESULT_SECOND_WINS))
        return result == RESULT_FIRST_WINS ? RESULT_SECOND_WINS : RESULT_FIRST_WINS;
    return result;
}

static void test_corpus_repetitions(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("xiangqi/repetition.tsv");
    for (guint i = 0; rows && i < rows->len; i++) {
        char **row = rows->pdata[i];
        bool agreed = g_str_equal(row[3], "1");
        g_autoptr(Game) game = game_new(&xiangqi_rules, row[0], NULL);
        if (!game && !agreed) {
            g_test_message("disputed row %u: not a legal position", i + 1);
            continue;
        }
        g_assert_nonnull(game);
        play_all(game, row[1]);
        Result result = game_outcome(game).result;
        g_assert_cmpint(image_result(game, true, false), ==, result);
        g_assert_cmpint(image_result(game, false, true), ==, result);
        g_assert_cmpint(image_result(game, true, true), ==, result);
        bool same = g_str_equal(result_text(result), row[2]);
        if (!agreed || !same)
            g_test_message("%s row %u: %s, source %s: %s %.24s", agreed ? "agreed" : "disputed",
                           i + 1, result_text(result), row[2], row[0], row[1]);
        if (agreed && !same)
            g_test_fail();
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xiangqi/endings", test_endings);
    g_test_add_func("/xiangqi/offenders", test_offenders);
    g_test_add_func("/xiangqi/corpus-repetitions", test_corpus_repetitions);
    return g_test_run();
}
