#include "base/rng.h"
#include "play.h"
#include "support/corpus.h"
#include "xiangqi/xiangqi.h"

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"", "b0d1", "horse-leg-blocked"},
        {"", "b0b1", "horse-step"},
        {"", "b2b7", "cannon-needs-screen"},
        {"", "b2b8", "path-blocked"},
        {"", "b2b9", ""},
        {"", "a0a4", "path-blocked"},
        {"", "a0b1", "not-straight"},
        {"", "a0b0", "own-piece"},
        {"", "a3b3", "soldier-before-river"},
        {"", "a3a2", "soldier-retreats"},
        {"", "a3a5", "soldier-step"},
        {"", "d0c1", "advisor-leaves-palace"},
        {"", "d0d1", "advisor-step"},
        {"", "c0d1", "elephant-step"},
        {"", "e0e2", "general-step"},
        {"", "e5e6", "no-piece"},
        {"", "a6a5", "not-your-piece"},
        {"4k4/9/9/9/9/2B6/3p5/9/9/3K5 w", "c4e2", "elephant-eye-blocked"},
        {"4k4/9/9/9/9/2B6/3p5/9/9/3K5 w", "c4e6", "elephant-crosses-river"},
        {"4k4/9/9/9/9/2B6/3p5/9/9/3K5 w", "d0c0", "general-leaves-palace"},
        {"4k4/9/9/9/9/2B6/3p5/9/9/3K5 w", "d0e0", "generals-face"},
        {"3k5/9/4r4/9/9/9/9/4N4/9/4K4 w", "e2d4", "leaves-check"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Game) game = game_after(&xiangqi_rules, cases[i][0], "");
        g_assert_cmpstr(refusal_of(game, cases[i][1]), ==, cases[i][2]);
    }
}

static void test_faults(void)
{
    static const char *const cases[][3] = {
        {"4k4/9/9/9/9/9/9/9/9/4K4 w", "generals-facing", "e0"},
        {"4k4/9/9/9/9/9/9/9/9/9 w", "no-red-general", ""},
        {"9/9/9/9/9/9/9/9/9/4K4 w", "no-black-general", ""},
        {"4k4/9/9/9/9/9/9/9/9/2K6 w", "unreachable-point", "c0"},
        {"4k4/9/9/9/9/9/9/9/9/3KA4 w", "unreachable-point", "e0"},
        {"4k4/9/9/9/9/9/9/2B6/9/3K5 w", "unreachable-point", "c2"},
        {"4k4/9/9/1p7/9/9/9/9/9/3K5 w", "unreachable-point", "b6"},
        {"4k4/9/9/9/9/9/9/P8/9/3K5 w", "unreachable-point", "a2"},
        {"4k4/9/9/9/9/9/9/9/9/RRRK5 w", "too-many-pieces", "c0"},
        {"R3k4/9/9/9/9/9/9/9/9/3K5 w", "waiting-side-in-check", "a9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        XiangqiPosition position;
        g_assert_true(xiangqi_fen_parse(cases[i][0], &position, NULL));
        int point;
        g_assert_cmpstr(xiangqi_position_fault(&position, &point)->code, ==, cases[i][1]);
        char name[3] = "";
        if (point != POINT_NONE)
            xiangqi_point_format(point, name);
        g_assert_cmpstr(name, ==, cases[i][2]);
        g_assert_null(game_new(&xiangqi_rules, cases[i][0], NULL));
    }
}

static void test_fens(void)
{
    static const char *const bad[][2] = {
        {"foobar", "10 ranks"},
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "10 ranks"},
        {"4k3/9/9/9/9/9/9/9/9/3K5 w", "rank 9"},
        {"4k4/9/9/9/9/9/9/9/9/3K5RRRRRRRR w", "rank 0"},
        {"4q4/9/9/9/9/9/9/9/9/3K5 w", "“q”"},
        {"4k4/9/9/9/9/9/9/9/9/3K5 x", "side to move"},
        {"4k4/9/9/9/9/9/9/9/9/3K5 w - - -1 1", "counters"},
        {"4k4/9/9/9/9/9/9/9/9/3K5 w - - 0 99999999999999999999", "counters"},
    };
    XiangqiPosition position;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Error error;
        g_assert_false(xiangqi_fen_parse(bad[i][0], &position, &error));
        g_assert_nonnull(strstr(error.message, bad[i][1]));
    }
    char fen[XIANGQI_FEN_SIZE];
    g_assert_true(xiangqi_fen_parse(
        " rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r\r\n", &position, NULL));
    xiangqi_fen_format(&position, fen);
    g_assert_cmpstr(fen, ==, XIANGQI_START_FEN);

    for (XiangqiHandicap handicap = 0; handicap < XIANGQI_HANDICAP_COUNT; handicap++)
        game_free(game_after(&xiangqi_rules, xiangqi_handicap_fen(handicap), "h2e2"));
}

static guint64 perft(const XiangqiPosition *position, int depth)
{
    Move moves[RULES_MAX_MOVES];
    size_t count = xiangqi_legal_moves(position, moves);
    guint64 total = depth == 1 ? count : 0;
    for (size_t i = 0; depth > 1 && i < count; i++) {
        XiangqiPosition after = *position;
        xiangqi_apply(&after, moves[i]);
        total += perft(&after, depth - 1);
    }
    return total;
}

static void test_corpus_perft(void)
{
    g_autofree char *path = corpus_path("xiangqi/perft.txt");
    if (!path)
        return;
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_nonnull(lines[0]);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ";", -1);
        XiangqiPosition position;
        g_assert_true(xiangqi_fen_parse(fields[0], &position, NULL));
        for (int depth = 1; depth <= (g_test_thorough() ? 5 : 3); depth++)
            g_assert_cmpuint(perft(&position, depth), ==,
                             g_ascii_strtoull(fields[depth] + strlen("D1 "), NULL, 10));
    }
}

static void check_position(const Game *game, size_t legal_count)
{
    size_t accepted = 0;
    for (int from = 0; from <= XIANGQI_POINTS; from++) {
        for (int to = 0; to <= XIANGQI_POINTS; to++)
            accepted += !game_check(game, xiangqi_move(from, to));
    }
    g_assert_cmpuint(accepted, ==, legal_count);

    char fen[XIANGQI_FEN_SIZE];
    xiangqi_fen_format(xiangqi_position(game), fen);
    g_autoptr(Game) twin = game_after(&xiangqi_rules, fen, "");
    g_assert_cmpuint(game_position_key(twin), ==, game_position_key(game));
    g_assert_cmpint(xiangqi_position(twin)->quiet_plies, ==, xiangqi_position(game)->quiet_plies);
}

static void test_random_games(void)
{
    Rng rng = rng_from_seed(2);
    for (int round = 0; round < 6; round++) {
        g_autoptr(Game) game = game_after(&xiangqi_rules, "", "");
        uint64_t start = game_position_key(game);
        while (game->ply < 300 && game_outcome(game).result == RESULT_NONE) {
            Move moves[RULES_MAX_MOVES];
            size_t count = game_legal_moves(game, moves);
            check_position(game, count);
            g_assert_nonnull(game_check(game, (Move)rng_next(&rng) | 1U << 16U));
            Move move = moves[rng_below(&rng, count)];
            Piece target = xiangqi_position(game)->board[xiangqi_move_to(move)];
            g_assert_null(game_play(game, move));
            g_assert_cmpint(xiangqi_last_capture(game), ==, target);
        }
        while (game_undo(game))
            continue;
        g_assert_cmpuint(game_position_key(game), ==, start);
    }
}

// The library stores these keys.
static void test_keys_never_change(void)
{
    g_autoptr(Game) game = game_after(&xiangqi_rules, "3k5/9/9/9/9/9/9/9/9/4K4 b", "");
    g_assert_cmphex(game_position_key(game), ==, 0x1168E539ACEE77C5ULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/xiangqi/refusals", test_refusals);
    g_test_add_func("/xiangqi/faults", test_faults);
    g_test_add_func("/xiangqi/fens", test_fens);
    g_test_add_func("/xiangqi/corpus-perft", test_corpus_perft);
    g_test_add_func("/xiangqi/random-games", test_random_games);
    g_test_add_func("/xiangqi/keys-never-change", test_keys_never_change);
    return g_test_run();
}
