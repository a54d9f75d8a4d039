#include "boards.h"
#include "engine/xiangqi/book.h"
#include "engine/xiangqi/endgame.h"
#include "engine/xiangqi/exchange.h"
#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/notation.h"
#include "engine/xiangqi/repetition.h"
#include "referee.h"
#include "support/corpus.h"

static Board board;

static void test_perft(void)
{
    boards_set_up(&board, START_FEN, "");
    g_assert_cmpuint(movegen_perft(&board, 4), ==, 3290240);
}

// The largest counts take minutes under a sanitizer; `-m thorough` includes them.
static void test_perft_corpus(void)
{
    g_autofree char *path = corpus_path("xiangqi/perft.txt");
    g_autofree char *text = NULL;
    if (!path)
        return;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 13);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ";D", -1);
        boards_set_up(&board, fields[0], "");
        for (char **field = fields + 1; *field; field++) {
            uint64_t expected = g_ascii_strtoull(*field + 1, NULL, 10);
            if (expected < 5000000 || g_test_thorough())
                g_assert_cmpuint(movegen_perft(&board, **field - '0'), ==, expected);
        }
    }
}

static void assert_same_moves(const Referee *referee, Rng *rng)
{
    Step steps[MAX_STEPS];
    int count = movegen_legal(&board, steps);
    g_assert_cmpuint(count, ==, referee_move_count(referee));
    g_assert_true(board_in_check(&board) == referee_in_check(referee));
    for (int i = 0; i < count; i++) {
        g_assert_true(referee_allows(referee, step_from(steps[i]), step_to(steps[i])));
        g_assert_true(board_is_pseudo_legal(&board, steps[i]) && board_is_legal(&board, steps[i]));
    }
    // As a move from the hash table might be.
    for (int i = 0; i < 100; i++) {
        int from = (int)rng_below(rng, POINTS);
        int to = (int)rng_below(rng, POINTS);
        Step step = step_make(from, to);
        g_assert_true(referee_allows(referee, from, to) ==
                      (board_is_pseudo_legal(&board, step) && board_is_legal(&board, step)));
    }
}

static void assert_as_if_set_up(void)
{
    static Board fresh;
    board_set_up(&fresh, board.at, board.turn, 0);
    g_assert_cmpuint(board_state(&board)->key, ==, board_state(&fresh)->key);
    g_assert_cmpuint(board_state(&board)->part_keys, ==, board_state(&fresh)->part_keys);
    g_assert_cmpmem(&board, offsetof(Board, turn), &fresh, offsetof(Board, turn));
    int listed = 0;
    for (int piece = 0; piece < PIECES; piece++)
        for (int i = FIRST_OF_KIND[piece_kind(piece)]; i < FIRST_OF_KIND[piece_kind(piece) + 1];
             i++) {
            int point = board.army[piece_colour(piece)][i];
            g_assert_true(point == NOWHERE ||
                          (board.at[point] == piece && board.index_at[point] == i));
            listed += point != NOWHERE;
        }
    g_assert_cmpint(listed, ==, bits_count(board.by_colour[RED] | board.by_colour[BLACK]));
}

static void test_random_games(void)
{
    Rng rng = rng_from_seed(1);
    for (int game = 0; game < 60; game++) {
        boards_set_up(&board, START_FEN, "");
        Referee *referee = referee_new(START_FEN);
        for (int ply = 0; ply < 400; ply++) {
            assert_same_moves(referee, &rng);
            Step step = boards_random_step(&board, &rng);
            if (!step)
                break;
            uint64_t key = board_key_after(&board, step);
            board_play(&board, boards_random_step(&board, &rng));
            board_undo(&board);
            board_play_in_game(&board, step);
            referee_play(referee, notation_step(step).text);
            g_assert_cmpuint(board_state(&board)->key, ==, key);
            assert_as_if_set_up();
        }
        referee_free(referee);
    }
}

static const char *ruled_result(void)
{
    Ruling ruling = repetition_is_possible(&board) ? repetition_rule(&board, 0) : RULING_NONE;
    if (ruling == RULING_NONE || ruling == RULING_DRAW)
        return ruling == RULING_NONE ? "*" : "1/2-1/2";
    return (ruling == RULING_WIN) == (board.turn == RED) ? "1-0" : "0-1";
}

static void test_repetition_corpus(void)
{
    g_autoptr(GPtrArray) rows = corpus_rows("xiangqi/repetition.tsv");
    for (size_t i = 0; rows && i < rows->len; i++) {
        char **row = rows->pdata[i];
        // One disputed case has a soldier where none can stand.
        if (*row[3] != '1' && !notation_read_fen(&board, row[0], NULL))
            continue;
        g_auto(GStrv) moves = g_strsplit(row[1], " ", -1);
        Referee *referee = referee_new(row[0]);
        for (char **move = moves; *move; move++)
            referee_play(referee, *move);
        boards_set_up(&board, row[0], row[1]);
        g_assert_cmpstr(ruled_result(), ==, *row[3] == '1' ? row[2] : referee_result(referee));
        referee_free(referee);
    }
}

// Plays two quiet moves and takes them back, twice over. False if that cannot be done.
static bool play_cycle(Rng *rng, Step cycle[4])
{
    static Board trial;
    trial = board;
    for (int i = 0; i < 8; i++) {
        if (i < 2)
            cycle[i] = boards_random_step(&trial, rng);
        else if (i < 4)
            cycle[i] = step_make(step_to(cycle[i - 2]), step_from(cycle[i - 2]));
        Step step = cycle[i % 4];
        if (!board_is_pseudo_legal(&trial, step) || !board_is_legal(&trial, step) ||
            trial.at[step_to(step)])
            return false;
        board_play_in_game(&trial, step);
    }
    board = trial;
    return true;
}

static void test_random_cycles(void)
{
    Rng rng = rng_from_seed(2);
    int lost = 0;
    for (int game = 0; game < 150; game++) {
        boards_set_up(&board, START_FEN, "");
        Referee *referee = referee_new(START_FEN);
        for (int round = 0; round < 150 && movegen_has_legal(&board); round++) {
            Step cycle[4];
            if (board_has_attackers(&board) && play_cycle(&rng, cycle)) {
                for (int i = 0; i < 8; i++)
                    referee_play(referee, notation_step(cycle[i % 4]).text);
                g_assert_cmpstr(ruled_result(), ==, referee_result(referee));
                lost += repetition_rule(&board, 0) != RULING_DRAW;
                assert_as_if_set_up();
            }
            Step step = boards_random_step(&board, &rng);
            board_play_in_game(&board, step);
            referee_play(referee, notation_step(step).text);
        }
        referee_free(referee);
    }
    g_assert_cmpint(lost, >=, 10);
}

static void test_exchanges(void)
{
    static const struct {
        const char *fen, *move;
        int gain;
    } CASES[] = {
        {"3k5/9/9/n8/9/9/9/9/9/R3K4 w", "a0a6", 420},
        {"r2k5/9/9/n8/9/9/9/9/9/R3K4 w", "a0a6", 420 - 950},
        // The cannon guards through its screen, and not without one.
        {"c2k5/9/b8/n8/9/9/9/9/9/R3K4 w", "a0a6", 420 - 950},
        {"c2k5/9/9/n8/9/9/9/9/9/R3K4 w", "a0a6", 420},
        // The guarding horse's leg is blocked.
        {"3k5/1n7/1P7/c8/9/9/9/9/9/R3K4 w", "a0a6", 440},
        // The chariot behind joins in.
        {"r2k5/9/9/n8/9/9/9/9/R8/R3K4 w", "a1a6", 420},
        // The general cannot recapture on a guarded point.
        {"3k5/4a4/9/9/9/9/9/9/4R4/4K4 w", "e1e8", 150},
        {"4k4/4a4/9/9/9/9/9/9/4R4/3K5 w", "e1e8", 150 - 950},
        {"4k4/4a4/9/3N5/9/9/9/9/4R4/3K5 w", "e1e8", 150},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        boards_set_up(&board, CASES[i].fen, "");
        Step step = boards_step(&board, CASES[i].move);
        g_assert_true(exchange_at_least(&board, step, CASES[i].gain));
        g_assert_false(exchange_at_least(&board, step, CASES[i].gain + 1));
    }
}

static void test_drawn_endings(void)
{
    static const struct {
        const char *fen;
        bool drawn;
    } CASES[] = {
        {"2bakab2/9/9/9/9/9/9/9/9/R2K5 w", true},   {"2baka3/9/9/9/9/9/9/9/9/R2K5 w", false},
        {"2b1k4/9/9/9/9/9/9/9/9/N2K5 w", true},     {"3ak4/9/9/9/9/9/9/9/9/N2K5 w", false},
        {"4k4/9/9/9/9/9/9/9/9/C2K5 w", true},       {"4k4/9/9/9/9/9/9/9/4A4/C2K5 w", false},
        {"r1bakab2/9/9/9/9/9/9/9/9/RN1K5 w", true}, {"r1bakab2/9/9/9/9/9/9/9/9/RR1K5 w", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        boards_set_up(&board, CASES[i].fen, "");
        g_assert_true(endgame_is_drawn(&board, RED) == CASES[i].drawn);
    }
}

static void test_book(void)
{
    for (int i = 0; book_line(i); i++)
        boards_set_up(&board, START_FEN, book_line(i));

    g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
    for (uint64_t seed = 0; seed < 40; seed++) {
        boards_set_up(&board, START_FEN, "");
        for (Step step; (step = book_choose(&board, seed * 100 + board.game_ply));)
            board_play_in_game(&board, step);
        g_assert_cmpint(board.game_ply, >=, 8);
        g_hash_table_add(positions, GUINT_TO_POINTER(board_state(&board)->key));
    }
    g_assert_cmpuint(g_hash_table_size(positions), >=, 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/moves/perft", test_perft);
    g_test_add_func("/moves/perft-corpus", test_perft_corpus);
    g_test_add_func("/moves/random-games", test_random_games);
    g_test_add_func("/repetition/corpus", test_repetition_corpus);
    g_test_add_func("/repetition/random-cycles", test_random_cycles);
    g_test_add_func("/exchanges", test_exchanges);
    g_test_add_func("/drawn-endings", test_drawn_endings);
    g_test_add_func("/book", test_book);
    return g_test_run();
}
