#include "plain.h"

static Board board;

typedef struct {
    int value;
    int count;
    int32_t logits[MAX_STONES + POLICY_BATCH];
} Verdict;

static Verdict judge(Evaluator *evaluator)
{
    Cell cells[MAX_STONES];
    Verdict verdict = {evaluator_value(evaluator, &board), moves_near(&board, cells), {0}};
    evaluator_policy(evaluator, &board, cells, verdict.count, verdict.logits);
    return verdict;
}

static void assert_same(const Verdict *a, const Verdict *b)
{
    g_assert_cmpint(a->value, ==, b->value);
    g_assert_cmpmem(a->logits, a->count * sizeof(int32_t), b->logits, b->count * sizeof(int32_t));
}

// One evaluator follows a wandering game, and a fresh portable one checks it along the way.
static void compare_along_a_walk(const NetWeights *weights, Rule rule, int size, Rng *rng)
{
    g_autofree LineTable *table = line_table_new(rule);
    Net *net = net_new(weights, table);
    Evaluator *fastest = evaluator_new(net, NULL);
    board_init(&board, table, size);
    for (int step = 0; step < 100; step++) {
        for (int back = (int)rng_below(rng, 4); back > 0 && board.stone_count > 0; back--)
            board_remove_last(&board);
        scatter_stones(&board, rng, size, (int)rng_below(rng, 9), 50, THREAT_FIVE);
        board.to_move = rng_below(rng, 2);
        Verdict followed = judge(fastest);
        if (step % 10 == 9) {
            Evaluator *fresh = evaluator_new(net, &PORTABLE_KERNELS);
            Verdict expected = judge(fresh);
            assert_same(&followed, &expected);
            evaluator_free(fresh);
        }
    }
    evaluator_free(fastest);
    net_free(net);
}

static void test_incremental_matches_fresh(void)
{
    Rng rng = rng_from_seed(1);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        compare_along_a_walk(net_built_in(NULL), rule, MAX_SIZE - 3 * rule, &rng);
}

static void test_kernels_agree_when_sums_overflow(void)
{
    Rng rng = rng_from_seed(2);
    g_autofree NetWeights *weights = g_new(NetWeights, 1);
    for (size_t i = 0; i < sizeof *weights / sizeof(int16_t); i++)
        ((int16_t *)weights)[i] = (int16_t)rng_next(&rng);
    compare_along_a_walk(weights, RULE_RENJU, MAX_SIZE, &rng);
}

static void test_value_ignores_orientation(void)
{
    enum { SIZE = 15 };
    static Board turned;
    g_autofree LineTable *table = line_table_new(RULE_RENJU);
    Net *net = net_new(net_built_in(NULL), table);
    Evaluator *evaluator = evaluator_new(net, NULL);
    Rng rng = rng_from_seed(3);
    for (int i = 0; i < 40; i++) {
        board_init(&board, table, SIZE);
        board_init(&turned, table, SIZE);
        scatter_stones(&board, &rng, 10, 30, 50, THREAT_FOUR);
        for (int stone = 0; stone < board.stone_count; stone++) {
            Cell cell = board.history[stone].cell;
            int y = i % 2 ? cell_x(cell) : SIZE - 1 - cell_x(cell);
            board_place(&turned, cell_at(cell_y(cell), y), board.stones[cell]);
        }
        g_assert_cmpint(evaluator_value(evaluator, &board), ==,
                        evaluator_value(evaluator, &turned));
    }
    evaluator_free(evaluator);
    net_free(net);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/incremental", test_incremental_matches_fresh);
    g_test_add_func("/net/overflow", test_kernels_agree_when_sums_overflow);
    g_test_add_func("/net/orientation", test_value_ignores_orientation);
    return g_test_run();
}
