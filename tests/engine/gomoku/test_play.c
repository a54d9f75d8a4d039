#include "engine/gomoku/classic.h"
#include "engine/gomoku/level.h"
#include "plain.h"

enum { FEW_NODES = 3000 };

static Engine *engine;

static Decision decide(int level, uint64_t seed)
{
    Request request = engine_default_request();
    request.limits.nodes = FEW_NODES;
    request.level = level;
    request.seed = seed;
    engine_forget(engine);
    return engine_decide(engine, &request);
}

static void assert_every_level_plays(Board *board, const char *point)
{
    for (int level = 0; level <= LEVEL_TOP; level++)
        for (uint64_t seed = 0; seed < 4; seed++)
            g_assert_cmpint(decide(level, seed).move, ==, named_cell(board, point));
}

static void test_wins_rather_than_blocks(void)
{
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        Board *board = engine_reset_board(engine, rule, 15);
        play_named(board, "a13 a5 b13 b5 c13 c5 d13 d5 o1");
        assert_every_level_plays(board, "e5");
    }
}

static void test_blocks_a_four(void)
{
    for (int rule = RULE_FREESTYLE; rule <= RULE_RENJU; rule++) {
        Board *board = engine_reset_board(engine, rule, 15);
        play_named(board, "h8 h7 i8 g8 j8 a1 k8");
        assert_every_level_plays(board, "l8");
    }
}

static void test_only_block_is_forbidden(void)
{
    Board *board = engine_reset_board(engine, RULE_RENJU, 15);
    place_named(board, BLACK, "f8 g8 h6 h7 c3");
    place_named(board, WHITE, "d4 e5 f6 g7 a15");
    GomokuBoard plain = plain_copy(board);
    g_assert_true(plain_forbids(&plain, named_cell(board, "h8")));
    for (int level = 0; level <= LEVEL_TOP; level++) {
        Decision decision = decide(level, 1);
        g_assert_cmpint(board->stones[decision.move], ==, EMPTY);
        g_assert_false(plain_forbids(&plain, decision.move));
        g_assert_cmpint(decision.depth, <, 10);
    }
}

// Fills a 9×9 board in a pattern without fives, but for `gap`, and with Black on the given points.
static Board *fill_but_for(Rule rule, const char *gap, const char *black)
{
    Board *board = engine_reset_board(engine, rule, MIN_SIZE);
    place_named(board, BLACK, black);
    for (int y = 0; y < MIN_SIZE; y++)
        for (int x = 0; x < MIN_SIZE; x++)
            if (board->stones[cell_at(x, y)] == EMPTY && cell_at(x, y) != named_cell(board, gap))
                board_place(board, cell_at(x, y), (x / 2 + y) % 2 ? BLACK : WHITE);
    return board;
}

static void test_last_empty_point(void)
{
    assert_every_level_plays(fill_but_for(RULE_FREESTYLE, "e5", ""), "e5");

    assert_every_level_plays(fill_but_for(RULE_FREESTYLE, "c1", "a1 b1 d1 e1"), "c1");
    g_assert_cmpint(decide(LEVEL_FULL_STRENGTH, 0).score, ==, score_win_in(1));

    fill_but_for(RULE_RENJU, "c1", "a1 b1 d1 e1 f1");
    for (int level = 0; level <= LEVEL_TOP; level++)
        g_assert_cmpint(decide(level, 0).move, ==, NO_CELL);
}

static void test_longest_defence(void)
{
    // Black has two open threes. White's one four puts the end off by two plies.
    Board *board = engine_reset_board(engine, RULE_FREESTYLE, 15);
    place_named(board, BLACK, "h8 i8 j8 k10 k11 k12 a1");
    place_named(board, WHITE, "b1 c1 d1");
    board->to_move = WHITE;
    Decision decision = decide(LEVEL_FULL_STRENGTH, 0);
    g_assert_cmpint(decision.score, ==, -score_win_in(6));
    g_assert_cmpint(board->threats[WHITE][decision.move], ==, THREAT_FOUR);

    // Nothing stops an open four, but a block at least asks for the other end.
    board = engine_reset_board(engine, RULE_FREESTYLE, 15);
    play_named(board, "h8 a1 i8 a3 j8 a5 k8");
    for (int level = 0; level <= LEVEL_TOP; level++)
        g_assert_cmpint(board->threats[BLACK][decide(level, 0).move], ==, THREAT_FIVE);
}

static void test_classic_values(void)
{
    static const struct {
        const char *own;
        const char *enemy;
        int value;
    } cases[] = {
        {"d8 e8 f8 g8", "", 100}, {"e8 f8 g8", "", 90},   {"e8 f8 g8", "d8", 80},
        {"d8 e8 g8", "", 80},     {"f8 g8", "", 70},      {"f8 g8", "e8", 60},
        {"f8 g8", "e8 j8", 50},   {"f8 g8", "e8 i8", 40}, {"g8", "", 30},
        {"g8", "f8", 20},         {"g8", "f8 i8", 10},    {"", "g8", 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Board *board = engine_reset_board(engine, RULE_FREESTYLE, 15);
        place_named(board, WHITE, cases[i].own);
        place_named(board, BLACK, cases[i].enemy);
        g_assert_cmpint(classic_value(board, WHITE, named_cell(board, "h8")), ==, cases[i].value);
    }
}

static void test_games_vary_with_the_seed_alone(void)
{
    Board *board = engine_reset_board(engine, RULE_FREESTYLE, 15);
    play_named(board, "h8");
    for (int level = LEVEL_CLASSIC; level <= LEVEL_TOP; level++) {
        Cell first = decide(level, 0).move;
        g_assert_cmpint(decide(level, 0).move, ==, first);
        uint64_t seed = 1;
        while (seed < 20 && decide(level, seed).move == first)
            seed++;
        g_assert_cmpuint(seed, <, 20);
    }
}

static void test_low_levels_stay_near_the_stones(void)
{
    Board *board = engine_reset_board(engine, RULE_RENJU, 15);
    play_named(board, "h8 j10 i9");
    for (int level = LEVEL_CLASSIC; level <= 7; level++)
        for (uint64_t seed = 0; seed < 12; seed++) {
            Cell move = decide(level, seed).move;
            int nearest = MAX_SIZE;
            for (int age = 0; age < board->stone_count; age++) {
                Cell stone = board_recent(board, age);
                nearest = min_int(nearest, max_int(abs(cell_x(move) - cell_x(stone)),
                                                   abs(cell_y(move) - cell_y(stone))));
            }
            g_assert_cmpint(nearest, <=, 2);
        }
}

static void test_whole_games_are_legal(void)
{
    for (int game = 0; game < 2 * RULE_COUNT; game++) {
        Board *board = engine_reset_board(engine, game / 2, game % 2 ? MIN_SIZE : MAX_SIZE);
        for (bool five = false; !five && !board_is_full(board);) {
            Cell move = decide(1 + board->stone_count % 3, game).move;
            GomokuBoard plain = plain_copy(board);
            if (move == NO_CELL && board_has_fouls(board, board->to_move))
                break;
            g_assert_cmpint(board->stones[move], ==, EMPTY);
            g_assert_false(board->to_move == BLACK && plain_forbids(&plain, move));
            five = plain_makes_five(&plain, board->to_move, move);
            board_play(board, move);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    engine = engine_new(net_built_in(NULL));
    g_test_add_func("/play/wins-rather-than-blocks", test_wins_rather_than_blocks);
    g_test_add_func("/play/blocks-a-four", test_blocks_a_four);
    g_test_add_func("/play/only-block-is-forbidden", test_only_block_is_forbidden);
    g_test_add_func("/play/last-empty-point", test_last_empty_point);
    g_test_add_func("/play/longest-defence", test_longest_defence);
    g_test_add_func("/play/classic-values", test_classic_values);
    g_test_add_func("/play/games-vary", test_games_vary_with_the_seed_alone);
    g_test_add_func("/play/near-the-stones", test_low_levels_stay_near_the_stones);
    g_test_add_func("/play/whole-games", test_whole_games_are_legal);
    int status = g_test_run();
    engine_free(engine);
    return status;
}
