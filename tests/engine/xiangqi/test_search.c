#include "boards.h"
#include "engine/xiangqi/engine.h"
#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/notation.h"
#include "engine/xiangqi/prover.h"
#include "engine/xiangqi/repetition.h"
#include "support/corpus.h"

static Board board;
static const Net *net;
static Engine *engine;
static Line best_line;

// Checks every line that any search of this test reports.
static void check_progress(void *context, const Progress *progress)
{
    const Line *line = progress->line;
    g_assert_cmpint(abs(progress->score), <=, SCORE_MATE);
    g_assert_cmpint(line->length, >, 0);
    for (int i = 0; i < line->length; i++)
        board_play(&board, boards_step(&board, notation_step(line->steps[i]).text));
    for (int i = 0; i < line->length; i++)
        board_undo(&board);
    if (progress->rank == 1)
        best_line = *line;
}

static SearchResult search_with(SearchRequest request, int64_t nodes)
{
    SearchLimits limits = limits_none();
    limits.nodes = nodes;
    SearchControl control;
    control_start(&control, &limits, 0);
    request.options.lines = MAX(request.options.lines, 1);
    request.options.report = check_progress;
    SearchResult result = engine_search(engine, &board, &request, &control);
    g_assert_cmpuint(result.best, ==, best_line.steps[0]);
    return result;
}

static SearchResult search(const char *fen, const char *moves, int64_t nodes)
{
    engine_new_game(engine);
    boards_set_up(&board, fen, moves);
    return search_with((SearchRequest){0}, nodes);
}

static void assert_line_mates(const Line *line)
{
    for (int i = 0; i < line->length; i++)
        board_play(&board, line->steps[i]);
    g_assert_cmpint(line->length % 2, ==, 1);
    g_assert_false(movegen_has_legal(&board));
}

static int fresh_score(const Board *position)
{
    static Evaluator evaluator;
    evaluator_start(&evaluator, net, &NET_PORTABLE, position);
    return evaluator_score(&evaluator, position);
}

static int score_with_colours_exchanged(void)
{
    static Board flipped;
    Piece at[POINTS];
    for (int point = 0; point < POINTS; point++) {
        Piece piece = board.at[point_at(point % FILES, RANKS - 1 - point / FILES)];
        at[point] = piece ? piece_make(colour_other(piece_colour(piece)), piece_kind(piece)) : 0;
    }
    board_set_up(&flipped, at, colour_other(board.turn), 0);
    return fresh_score(&flipped);
}

// Updated or fresh, AVX2 or portable, Red or Black: one position has one score.
static void test_evaluation_agrees(void)
{
    static Evaluator evaluator;
    Rng rng = rng_from_seed(3);
    for (int game = 0; game < 60; game++) {
        boards_set_up(&board, START_FEN, "");
        evaluator_start(&evaluator, net, game % 2 ? net_best_kernels() : &NET_PORTABLE, &board);
        while (board.top < MAX_PLY) {
            Step step = boards_random_step(&board, &rng);
            if (!step || (board.top > 0 && rng_below(&rng, 4) == 0)) {
                board_undo(&board);
                evaluator_pop(&evaluator);
            } else {
                evaluator_push(&evaluator, &board, step);
                board_play(&board, step);
            }
            if (rng_below(&rng, 3) > 0)
                continue;
            g_assert_cmpint(evaluator_score(&evaluator, &board), ==, fresh_score(&board));
            g_assert_cmpint(score_with_colours_exchanged(), ==, fresh_score(&board));
        }
    }
}

static void test_mates_corpus(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("xiangqi/mates.tsv");
    size_t tried = 0;
    size_t found = 0;
    for (size_t i = 0; rows && i < rows->len; i += g_test_thorough() ? 1 : 16) {
        char **row = rows->pdata[i];
        int moves = *row[1] - '0';
        engine_new_game(engine);
        boards_set_up(&board, row[0], "");
        SearchResult result = search_with((SearchRequest){.options.mate_moves = moves}, 250000);
        tried++;
        if (result.score < SCORE_MATE - 2 * moves)
            continue;
        found++;
        assert_line_mates(&best_line);
    }
    g_assert_cmpuint(found * 100, >=, tried * 97);
}

static void test_stalemate_wins(void)
{
    SearchResult result = search("3k5/9/4P4/9/9/9/9/9/9/5K3 w", "", 5000);
    g_assert_cmpint(result.score, ==, SCORE_MATE - 1);
    g_assert_cmpstr(notation_step(result.best).text, ==, "e7e8");
}

static void test_prover(void)
{
    SearchLimits limits = limits_none();
    SearchControl control;
    control_start(&control, &limits, 0);
    boards_set_up(&board, START_FEN, "");
    g_assert_cmpint(prover_find_mate(&board, 20, &control).line.length, ==, 0);

    boards_set_up(&board, "4k4/9/9/9/9/9/9/9/1R7/R2K5 w", "");
    Proof proof = prover_find_mate(&board, 20, &control);
    g_assert_cmpint(prover_find_mate(&board, proof.line.length / 2, &control).line.length, ==, 0);
    assert_line_mates(&proof.line);
}

static void test_never_repeats_into_a_loss(void)
{
    static const struct {
        const char *fen, *moves, *losing;
    } CASES[] = {
        // Red is far behind, and would be glad of a draw by checks or by chasing the cannon.
        {"4k4/R8/9/9/9/9/7rr/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9", "a8a9"},
        {"4k4/9/c8/9/1R7/9/7rr/9/9/3K5 w", "b5a5 a7b7 a5b5 b7a7 b5a5 a7b7 a5b5 b7a7", "b5a5"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        for (int level = 1; level <= 7; level++) {
            boards_set_up(&board, CASES[i].fen, CASES[i].moves);
            g_assert_cmpint(repetition_rule(&board, 0), ==, RULING_LOSS);
            Step losing = boards_step(&board, CASES[i].losing);
            // Back to before the move that lets Black complete the third occurrence.
            board_undo(&board);
            board_undo(&board);
            Step step = board_state(&board)[1].step;
            Handicap handicap = level_handicap(level, 1, &board);
            engine_new_game(engine);
            Step best = search_with((SearchRequest){.handicap = handicap}, handicap.nodes).best;
            g_assert_cmpuint(best, !=, step);
            g_assert_cmpuint(best, !=, losing);
        }
}

static void test_draws(void)
{
    g_assert_cmpint(search("3akab2/9/9/9/9/9/9/9/9/3K1A3 w", "", 2000).score, ==, 0);
    g_assert_cmpint(search("4k4/9/9/9/9/9/9/9/9/R2K5 w - - 119 90", "", 2000).score, ==, 0);
    g_assert_true(score_is_mate(search("4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 90", "", 50000).score));
    g_assert_cmpint(search("2bakab2/9/9/9/9/9/9/9/9/R2K5 b", "", 20000).score, >, -150);
}

static void test_repeatable(void)
{
    SearchResult first = search(START_FEN, "h2e2", 20000);
    SearchResult second = search(START_FEN, "h2e2", 20000);
    g_assert_cmpint(first.nodes, >=, 20000);
    g_assert_cmpint(first.nodes, <, 20010);
    g_assert_cmpuint(first.best, ==, second.best);
    g_assert_cmpint(first.score, ==, second.score);
}

// Every way of being cut short must still give legal lines that begin with the move played.
static void test_random_searches(void)
{
    Rng rng = rng_from_seed(4);
    for (int game = 0; game < 4; game++) {
        engine_set_threads(engine, game == 0 ? 3 : 1);
        boards_set_up(&board, START_FEN, "");
        for (int ply = 0; ply < 80 && movegen_has_legal(&board); ply++) {
            SearchRequest request = {
                .options.lines = (int)rng_below(&rng, 4),
                .handicap = level_handicap(game ? (int)rng_below(&rng, 7) : 0, game, &board),
            };
            Step best = search_with(request, rng_below(&rng, 2000)).best;
            board_play_in_game(&board, ply % 5 ? best : boards_random_step(&board, &rng));
        }
    }
}

static void test_levels_overlook(void)
{
    // A chariot stands to be taken from afar.
    const char *fen = "2bakabn1/9/9/r3p4/9/9/4P4/9/4A4/R1B1KABN1 w";
    int taken[LEVEL_HIGHEST + 1] = {0};
    for (int level = 1; level <= 8; level += 7)
        for (uint64_t seed = 0; seed < 20; seed++) {
            boards_set_up(&board, fen, "");
            Handicap handicap = level_handicap(level, seed, &board);
            Step best = search_with((SearchRequest){.handicap = handicap}, handicap.nodes).best;
            taken[level] += best == boards_step(&board, "a0a6");
        }
    g_assert_cmpint(taken[1], >, 0);
    g_assert_cmpint(taken[1], <, 18);
    g_assert_cmpint(taken[8], ==, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    net = net_embedded(NULL);
    g_assert_nonnull(net);
    engine = engine_new(net, 1);
    g_test_add_func("/evaluation-agrees", test_evaluation_agrees);
    g_test_add_func("/mates/corpus", test_mates_corpus);
    g_test_add_func("/mates/stalemate", test_stalemate_wins);
    g_test_add_func("/mates/prover", test_prover);
    g_test_add_func("/never-repeats-into-a-loss", test_never_repeats_into_a_loss);
    g_test_add_func("/draws", test_draws);
    g_test_add_func("/repeatable", test_repeatable);
    g_test_add_func("/random-searches", test_random_searches);
    g_test_add_func("/levels-overlook", test_levels_overlook);
    int status = g_test_run();
    engine_free(engine);
    return status;
}
