#include "engine/gomoku/fours.h"
#include "engine/gomoku/opening.h"
#include "plain.h"
#include "support/corpus.h"

static Engine *engine;

typedef struct {
    int score;
    Variation line;
} Analysis;

static void keep_best_line(const LineReport *report, void *context)
{
    if (report->index == 0)
        *(Analysis *)context = (Analysis){report->score, *report->variation};
}

// Replays whatever is claimed against the plain rules.
static Analysis analyse(const Board *board, int64_t nodes, int threads)
{
    Analysis analysis = {0};
    Request request = engine_default_request();
    request.limits.nodes = nodes;
    request.threads = threads;
    request.report = keep_best_line;
    request.context = &analysis;
    engine_decide(engine, &request);
    if (score_is_proven(analysis.score))
        plain_assert_line_wins(board, &analysis.line,
                               analysis.score > 0 ? board->to_move : other_colour(board->to_move));
    return analysis;
}

// `-m slow` gives each problem about the nodes of 1 or 5 seconds, and reports the share solved.
static void test_corpus_wins(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("gomoku/wins.tsv");
    if (!rows)
        return;
    int solved[2] = {0};
    int tried[2] = {0};
    for (guint i = 0; i < rows->len; i++) {
        char **fields = rows->pdata[i];
        bool threats = g_str_equal(fields[0], "threats");
        Board *board = engine_reset_board(engine, RULE_RENJU, 15);
        place_named(board, BLACK, fields[1]);
        place_named(board, WHITE, fields[2]);
        engine_forget(engine);
        int score = analyse(board, !g_test_slow() ? 8000 : threats ? 5000000 : 1000000, 1).score;
        g_assert_false(score_is_loss(score));
        tried[threats]++;
        solved[threats] += score_is_win(score);
    }
    g_test_message("fours %d of %d, threats %d of %d", solved[0], tried[0], solved[1], tried[1]);
    g_assert_cmpint(solved[0], >, tried[0] / 2);
}

static bool has_plain_five(GomokuBoard *plain, const Board *board, Colour colour)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->stones[cell] == EMPTY && plain_makes_five(plain, colour, cell))
            return true;
    return false;
}

// Plays the claimed win out against every legal reply. Only the plain rules say who has won.
static void assert_fours_win(Board *board, int plies_left)
{
    Colour attacker = board->to_move;
    int64_t nodes = 0;
    FoursWin win = fours_find_thoroughly(board, 100000, &nodes);
    g_assert_cmpint(win.plies, >, 0);
    g_assert_cmpint(plies_left, >, 0);
    GomokuBoard plain = plain_copy(board);
    g_assert_false(attacker == BLACK && plain_forbids(&plain, win.first));
    if (plain_makes_five(&plain, attacker, win.first))
        return;
    board_play(board, win.first);
    plain = plain_copy(board);
    g_assert_false(has_plain_five(&plain, board, board->to_move));
    for (int reply = 0; reply < GRID_CELLS; reply++) {
        if (board->stones[reply] != EMPTY || (attacker == WHITE && plain_forbids(&plain, reply)))
            continue;
        board_play(board, reply);
        Cell five = board_find_threat(board, attacker, THREAT_FIVE);
        GomokuBoard after = plain_copy(board);
        if (five == NO_CELL || !plain_makes_five(&after, attacker, five))
            assert_fours_win(board, plies_left - 2);
        board_undo(board);
    }
    board_undo(board);
}

static void test_fours_survive_every_reply(void)
{
    enum { PER_RULE = 150 };
    Rng rng = rng_from_seed(1);
    int long_wins = 0;
    for (int i = 0; i < RULE_COUNT * PER_RULE; i++) {
        Board *board = engine_reset_board(engine, i / PER_RULE, MIN_SIZE);
        scatter_stones(board, &rng, MIN_SIZE, 55, 50, THREAT_THREE);
        board->to_move = i % 2;
        int64_t nodes = 0;
        FoursWin win = fours_find_quickly(board, &nodes);
        if (win.plies >= 5 && board->threats[board->to_move][win.first] >= THREAT_FOUR) {
            assert_fours_win(board, MAX_PLY);
            long_wins++;
        }
    }
    g_assert_cmpint(long_wins, >, 20);
}

// After the first move of a claimed win, a search from each legal reply must find a win too.
static void assert_no_reply_escapes(Board *board, Cell first)
{
    Request request = engine_default_request();
    request.limits.nodes = 2000000;
    board_play(board, first);
    for (int reply = 0; reply < GRID_CELLS; reply++) {
        if (board->stones[reply] != EMPTY || !board_may_play(board, board->to_move, reply))
            continue;
        g_assert_cmpint(board->threats[board->to_move][reply], !=, THREAT_FIVE);
        board_play(board, reply);
        g_assert_true(score_is_win(engine_decide(engine, &request).score));
        board_undo(board);
    }
    board_undo(board);
}

static void test_claims_hold(void)
{
    int per_rule = g_test_slow() ? 400 : 50;
    Rng rng = rng_from_seed(2);
    int wins = 0;
    int unproven = 0;
    for (int i = 0; i < RULE_COUNT * per_rule; i++) {
        Board *board = engine_reset_board(engine, i / per_rule, MIN_SIZE + 2);
        opening_scatter(board, &rng, cell_at(5, 5), 4, 16 + i % 16);
        Analysis analysis = analyse(board, 5000, 1);
        unproven += !score_is_proven(analysis.score);
        if (score_is_win(analysis.score) && analysis.line.length > 1) {
            assert_no_reply_escapes(board, analysis.line.moves[0]);
            wins++;
        }
    }
    g_assert_cmpint(wins, >, 5);
    g_assert_cmpint(unproven, >, 5);
}

static void test_no_win_where_there_is_none(void)
{
    // Black's four-three on h8 wins, unless the block on i8 is a four, or h8 is forbidden.
    Board *board = engine_reset_board(engine, RULE_FREESTYLE, 15);
    place_named(board, BLACK, "e8 f8 g8 h9 h10");
    place_named(board, WHITE, "d8");
    int64_t nodes = 0;
    g_assert_cmpint(fours_find_thoroughly(board, 10000, &nodes).plies, ==, 5);
    place_named(board, WHITE, "j7 k6 l5");
    g_assert_cmpint(fours_find_thoroughly(board, 10000, &nodes).plies, ==, 0);

    board = engine_reset_board(engine, RULE_RENJU, 15);
    place_named(board, BLACK, "e8 f8 g8 h9 h10 h11");
    place_named(board, WHITE, "d8 h12");
    g_assert_cmpint(fours_find_thoroughly(board, 10000, &nodes).plies, ==, 0);
}

static void test_threads_prove_the_same_win(void)
{
    Board *board = engine_reset_board(engine, RULE_FREESTYLE, 15);
    play_named(board, "h8 a1 i8 a15 h9 o1 i10 o15");
    engine_forget(engine);
    g_assert_true(score_is_win(analyse(board, LIMIT_NONE, 4).score));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    engine = engine_new(net_built_in(NULL));
    g_test_add_func("/proofs/corpus", test_corpus_wins);
    g_test_add_func("/proofs/fours", test_fours_survive_every_reply);
    g_test_add_func("/proofs/claims", test_claims_hold);
    g_test_add_func("/proofs/no-win", test_no_win_where_there_is_none);
    g_test_add_func("/proofs/threads", test_threads_prove_the_same_win);
    int status = g_test_run();
    engine_free(engine);
    return status;
}
