#include <string.h>

#include "engine/gomoku/tactics.h"
#include "plain.h"
#include "support/corpus.h"

static LineTable *tables[RULE_COUNT];
static Board board;

static void set_up_crowd(Rng *rng, Rule rule, Threat limit)
{
    board_init(&board, tables[rule], MIN_SIZE + (int)rng_below(rng, MAX_SIZE - MIN_SIZE + 1));
    int span = 7 + (int)rng_below(rng, 3);
    scatter_stones(&board, rng, span, 15 + (int)rng_below(rng, 70), 50 + (int)rng_below(rng, 40),
                   limit);
}

// `-m slow` raises the count to the full 100,000 boards for each rule.
static void test_crowded_boards(void)
{
    int boards = g_test_slow() ? 100000 : 400;
    Rng rng = rng_from_seed(1);
    int fives = 0;
    int fouls = 0;
    for (int i = 0; i < boards * RULE_COUNT; i++) {
        set_up_crowd(&rng, i % RULE_COUNT, THREAT_FIVE);
        GomokuBoard plain = plain_copy(&board);
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            if (board.stones[cell] != EMPTY)
                continue;
            for (int colour = BLACK; colour <= WHITE; colour++) {
                bool five = plain_makes_five(&plain, colour, cell);
                g_assert_cmpint(board.threats[colour][cell] == THREAT_FIVE, ==, five);
                fives += five;
            }
            bool foul = plain_forbids(&plain, cell);
            g_assert_cmpint(board_is_forbidden(&board, cell), ==, foul);
            fouls += foul;
        }
    }
    g_assert_cmpint(fives, >, boards);
    g_assert_cmpint(fouls, >, boards);
}

static void test_corpus_fouls(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("gomoku/fouls.tsv");
    for (guint i = 0; rows && i < rows->len; i++) {
        char **fields = rows->pdata[i];
        board_init(&board, tables[RULE_RENJU], 15);
        place_named(&board, BLACK, fields[0]);
        place_named(&board, WHITE, fields[1]);
        g_assert_cmpint(board_is_forbidden(&board, named_cell(&board, fields[2])), ==,
                        fields[3][0] == '1');
    }
}

static void test_undo_restores_everything(void)
{
    static Board before;
    Rng rng = rng_from_seed(2);
    for (int i = 0; i < 200; i++) {
        set_up_crowd(&rng, i % RULE_COUNT, THREAT_FIVE);
        board_copy(&before, &board);
        scatter_stones(&board, &rng, MIN_SIZE, 40, 50, THREAT_KINDS);
        while (board.stone_count > before.stone_count)
            board_remove_last(&board);
        g_assert_cmpmem(&board, offsetof(Board, keys), &before, offsetof(Board, keys));
        g_assert_cmpuint(board_key(&board), ==, board_key(&before));
    }
}

static void test_lines_do_not_wrap(void)
{
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        board_init(&board, tables[RULE_FREESTYLE], size);
        for (int i = 0; i < 3; i++) {
            board_place(&board, cell_at(size - 1 - i, 2), BLACK);
            board_place(&board, cell_at(2, size - 1 - i), BLACK);
        }
        board_place(&board, cell_at(1, 3), BLACK);
        board_place(&board, cell_at(3, 1), BLACK);
        g_assert_cmpint(board.threat_count[BLACK][THREAT_FIVE], ==, 0);
    }
}

static void test_six_in_a_row(void)
{
    static const Threat expected[RULE_COUNT][2] = {
        [RULE_FREESTYLE] = {THREAT_FIVE, THREAT_FIVE},
        [RULE_STANDARD] = {THREAT_NONE, THREAT_NONE},
        [RULE_RENJU] = {THREAT_FOUL, THREAT_FIVE},
        [RULE_CARO] = {THREAT_NONE, THREAT_NONE},
    };
    for (int rule = 0; rule < RULE_COUNT; rule++)
        for (int colour = BLACK; colour <= WHITE; colour++) {
            board_init(&board, tables[rule], 15);
            place_named(&board, colour, "c8 d8 e8 g8 h8");
            g_assert_cmpint(board.threats[colour][named_cell(&board, "f8")], ==,
                            expected[rule][colour]);
        }
}

static bool is_among(const Cell *cells, int count, Cell cell)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

// The search never looks at other moves, so each of them must lose.
static void test_no_defence_is_left_out(void)
{
    Rng rng = rng_from_seed(3);
    int checked = 0;
    for (int i = 0; i < 4000; i++) {
        board_init(&board, tables[i % RULE_COUNT], MIN_SIZE);
        scatter_stones(&board, &rng, MIN_SIZE, 30, 50, i % 8 < 4 ? THREAT_FOUR : THREAT_OPEN_FOUR);
        board.to_move = rng_below(&rng, 2);
        Cell cells[MAX_STONES];
        bool five = tactics_faces_five(&board);
        int count = five ? tactics_blocks(&board, cells) : tactics_defences(&board, cells);
        if (count == 0 || board.threat_count[board.to_move][THREAT_FIVE])
            continue;
        checked++;
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            if (board.stones[cell] != EMPTY || is_among(cells, count, cell) ||
                !board_may_play(&board, board.to_move, cell))
                continue;
            board_play(&board, cell);
            g_assert_cmpint(tactics_quick_win(&board).plies, ==, five ? 1 : 3);
            board_undo(&board);
        }
    }
    g_assert_cmpint(checked, >, 500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        tables[rule] = line_table_new(rule);
    g_test_add_func("/board/crowded-boards", test_crowded_boards);
    g_test_add_func("/board/corpus-fouls", test_corpus_fouls);
    g_test_add_func("/board/undo", test_undo_restores_everything);
    g_test_add_func("/board/no-wrapping", test_lines_do_not_wrap);
    g_test_add_func("/board/six-in-a-row", test_six_in_a_row);
    g_test_add_func("/board/defences", test_no_defence_is_left_out);
    return g_test_run();
}
