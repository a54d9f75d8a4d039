#include "base/rng.h"
#include "stones.h"
#include "support/corpus.h"

static void test_endings(void)
{
    static const struct {
        const char *setup, *moves, *result, *reason;
    } cases[] = {
        {"", "a13 a5 b13 b5 c13 c5 d13 d5 o1 e5", "0-1", "five"},
        {"black=c1,c2,c3,c4", "d15", "*", NULL},
        {"size=22 black=t1,u1,v1,a2", "b2", "*", NULL},
        {"size=22 black=r18,s19,t20,u21", "v22", "1-0", "five"},
        {"size=9 black=a5,b4,c3,d2", "e1", "1-0", "five"},
        {"black=a1,b1,c1,e1,f1", "d1", "1-0", "five"},
        {"rule=standard black=a1,b1,c1,e1,f1", "d1", "*", NULL},
        {"rule=standard white=a1,b1,c1,e1,f1 turn=white", "d1", "*", NULL},
        {"rule=renju black=a1,b1,c1,e1,f1", "d1", "0-1", "overline"},
        {"rule=renju white=a1,b1,c1,e1,f1 turn=white", "d1", "0-1", "five"},
        {"rule=renju black=a1,b1,c1,e1,f1,d2,d3,d4,d5", "d1", "1-0", "five"},
        {"rule=renju black=g8,i8,h7,h9", "h8", "0-1", "double-three"},
        {"rule=renju black=g8,i8,h7,h9 white=f8", "h8", "*", NULL},
        {"rule=renju white=g8,i8,h7,h9 turn=white", "h8", "*", NULL},
        {"rule=renju black=e8,g8,i8,k8", "h8", "0-1", "double-four"},
        {"rule=renju black=f8,g8,i8,h7,h9", "h8", "*", NULL},
        {"rule=caro black=b1,c1,d1,e1 white=a1,g1", "f1", "*", NULL},
        {"rule=caro black=b1,c1,d1,e1 white=a1", "f1", "1-0", "five"},
        {"rule=caro black=a1,b1,c1,d1 white=f1", "e1", "1-0", "five"},
        {"rule=caro black=a1,b1,c1,e1,f1", "d1", "*", NULL},
        {"white=a1,a2,a3,a4,a5", "", "0-1", "five"},
        {"", "h8 pass", "*", NULL},
        {"", "h8 pass pass", "1/2-1/2", "both-passed"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_test_message("%s: %s", cases[i].setup, cases[i].moves);
        g_autoptr(Game) game = gomoku_after(cases[i].setup, cases[i].moves);
        Outcome outcome = game_outcome(game);
        g_assert_cmpstr(result_text(outcome.result), ==, cases[i].result);
        g_assert_cmpstr(outcome.reason ? outcome.reason->code : NULL, ==, cases[i].reason);
    }
}

static void test_winning_line(void)
{
    g_autoptr(Game) game = gomoku_after("black=c3,d4,f6,g7,h8", "e5");
    int line[GOMOKU_MAX_SIZE];
    g_assert_cmpuint(gomoku_winning_line(game, line), ==, 6);
    g_assert_cmpint(line[0], ==, point_named("c3"));
    g_assert_cmpint(line[5], ==, point_named("h8"));
    g_assert_cmpstr(refusal_of(game, "a1"), ==, "game-over");
    game_undo(game);
    g_assert_cmpuint(gomoku_winning_line(game, line), ==, 0);
}

// A 9×9 board without a five, but for the changes given. Only e1 is empty.
static Game *nearly_full(GomokuRule rule, const char *black, const char *white)
{
    GomokuSetup setup = gomoku_setup_default();
    setup.board = (GomokuBoard){.size = 9, .rule = rule};
    g_assert_true(gomoku_setup_add_stones(&setup, STONE_BLACK, black, NULL));
    g_assert_true(gomoku_setup_add_stones(&setup, STONE_WHITE, white, NULL));
    for (int i = 0; i < 81; i++) {
        uint8_t *stone = &setup.board.stones[gomoku_point(i % 9, i / 9)];
        if (*stone == STONE_NONE && i != 4)
            *stone = (i % 9 / 2 + i / 9) % 2 ? STONE_WHITE : STONE_BLACK;
    }
    g_autofree char *text = gomoku_setup_format(&setup);
    return gomoku_after(text, "");
}

static void test_last_point(void)
{
    g_autoptr(Game) drawn = nearly_full(GOMOKU_FREESTYLE, "", "");
    g_assert_false(gomoku_must_pass(drawn));
    play_all(drawn, "e1");
    g_assert_true(game_outcome(drawn).reason == &gomoku_board_full);
    g_assert_cmpint(game_outcome(drawn).result, ==, RESULT_DRAW);

    g_autoptr(Game) won = nearly_full(GOMOKU_STANDARD, "c1 d1", "f1");
    play_all(won, "e1");
    g_assert_cmpint(game_outcome(won).result, ==, RESULT_FIRST_WINS);

    g_autoptr(Game) stuck = nearly_full(GOMOKU_RENJU, "c1 d1", "");
    g_assert_true(gomoku_must_pass(stuck));
    play_all(stuck, "pass e1");
    g_assert_cmpint(game_outcome(stuck).result, ==, RESULT_DRAW);
}

static void test_typed_moves(void)
{
    g_autoptr(Game) game = gomoku_after("", "h8");
    static const char *const cases[][2] = {
        {"H9", ""},
        {" h9\r\n", ""},
        {"ｈ９", ""},
        {"h8", "occupied"},
        {"p1", "off-board"},
        {"a16", "off-board"},
        {"a0", "unreadable"},
        {"", "unreadable"},
        {"8h", "unreadable"},
        {"h9x", "unreadable"},
        {"black", "not-this-step"},
        {"a99999999999999999999", "unreadable"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        g_assert_cmpstr(refusal_of(game, cases[i][0]), ==, cases[i][1]);
}

static void test_bad_setups(void)
{
    static const char *const cases[][2] = {
        {"size=8", "from 9 to 22"},
        {"size=23", "from 9 to 22"},
        {"size=big", "big"},
        {"rule=chess", "chess"},
        {"black=j1 size=9", "j1"},
        {"black=h8 white=h8", "twice"},
        {"turn=red", "red"},
        {"colour=black", "colour"},
        {"opening=swap2 black=h8", "empty board"},
        {"opening=soosorv8 size=20", "odd"},
        {"black=a1a2a3a4a5 white=b1b2b3b4b5", "both"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        g_assert_null(game_new(&gomoku_rules, cases[i][0], &error));
        g_assert_nonnull(strstr(error.message, cases[i][1]));
    }
}

static int turned(int point, int size, unsigned symmetry)
{
    int x = symmetry & 1U ? size - 1 - gomoku_x(point) : gomoku_x(point);
    int y = symmetry & 2U ? size - 1 - gomoku_y(point) : gomoku_y(point);
    return symmetry & 4U ? gomoku_point(y, x) : gomoku_point(x, y);
}

static const Reason *turned_foul(const GomokuBoard *board, int point, unsigned symmetry)
{
    GomokuBoard image = {.size = board->size, .rule = board->rule};
    for (int from = 0; from < GOMOKU_POINTS; from++) {
        if (board->stones[from] != STONE_NONE)
            image.stones[turned(from, board->size, symmetry)] = board->stones[from];
    }
    return gomoku_board_foul(&image, turned(point, board->size, symmetry));
}

static void test_corpus_fouls(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("gomoku/fouls.tsv");
    for (guint i = 0; rows && i < rows->len; i++) {
        char **row = rows->pdata[i];
        GomokuSetup setup = gomoku_setup_default();
        setup.board.rule = GOMOKU_RENJU;
        g_assert_true(gomoku_setup_add_stones(&setup, STONE_BLACK, row[0], NULL));
        g_assert_true(gomoku_setup_add_stones(&setup, STONE_WHITE, row[1], NULL));
        for (unsigned symmetry = 0; symmetry < 8; symmetry++) {
            if ((turned_foul(&setup.board, point_named(row[2]), symmetry) != NULL) !=
                g_str_equal(row[3], "1"))
                g_test_fail_printf("row %u, symmetry %u", i + 1, symmetry);
        }
    }
}

static void check_position(const Game *game, Rng *rng)
{
    GomokuSetup setup = {.board = *gomoku_board(game), .to_move = game_side_to_move(game)};
    g_autofree char *text = gomoku_setup_format(&setup);
    g_autoptr(Game) twin = gomoku_after(text, "");
    g_assert_cmpmem(gomoku_board(twin), sizeof setup.board, &setup.board, sizeof setup.board);
    g_assert_cmpuint(game_position_key(twin), ==, game_position_key(game));
    // A search of the whole board finds a five just when the last move was seen to make one.
    g_assert_true((game_outcome(twin).reason == &gomoku_five) ==
                  (game_outcome(game).reason == &gomoku_five));

    int size = setup.board.size;
    int point = gomoku_point((int)rng_below(rng, size), (int)rng_below(rng, size));
    if (gomoku_stone_at(game, point) == STONE_NONE)
        g_assert_true(gomoku_foul_at(game, point) ==
                      turned_foul(&setup.board, point, rng_below(rng, 8)));
    g_assert_nonnull(game_check(game, (Move)rng_next(rng) | 1U << 20U));
}

static void test_random_games(void)
{
    Rng rng = rng_from_seed(1);
    for (int round = 0; round < 48; round++) {
        g_autofree char *setup =
            g_strdup_printf("size=%u rule=%s opening=%s", 9 + 2 * rng_below(&rng, 3),
                            gomoku_rule_name(round % GOMOKU_RULE_COUNT),
                            gomoku_opening_name(round / GOMOKU_RULE_COUNT % GOMOKU_OPENING_COUNT));
        g_autoptr(Game) game = gomoku_after(setup, "");
        uint64_t keys[2 * GOMOKU_POINTS];
        while (game_outcome(game).result == RESULT_NONE) {
            Move moves[RULES_MAX_MOVES];
            size_t count = game_legal_moves(game, moves);
            g_assert_cmpuint(count, >, 0);
            char text[MOVE_TEXT_SIZE];
            Move move = moves[rng_below(&rng, count)];
            game_format_move(game, move, NOTATION_PLAIN, text);
            keys[game->ply] = game_position_key(game);
            play_all(game, text);
            g_assert_cmpuint(game_last_move(game), ==, move);
            check_position(game, &rng);
        }
        while (game_undo(game)) {
            g_assert_cmpuint(game_position_key(game), ==, keys[game->ply]);
            g_assert_cmpint(game_outcome(game).result, ==, RESULT_NONE);
        }
    }
}

// The library stores these keys.
static void test_keys_never_change(void)
{
    g_autoptr(Game) game = gomoku_after("", "h8 i9 j10");
    g_assert_cmphex(game_position_key(game), ==, 0xBE9C4427A8826906ULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gomoku/endings", test_endings);
    g_test_add_func("/gomoku/winning-line", test_winning_line);
    g_test_add_func("/gomoku/last-point", test_last_point);
    g_test_add_func("/gomoku/typed-moves", test_typed_moves);
    g_test_add_func("/gomoku/bad-setups", test_bad_setups);
    g_test_add_func("/gomoku/corpus-fouls", test_corpus_fouls);
    g_test_add_func("/gomoku/random-games", test_random_games);
    g_test_add_func("/gomoku/keys-never-change", test_keys_never_change);
    return g_test_run();
}
