#include <string.h>

#include "coach/progress.h"
#include "coach/proof.h"
#include "players/games.h"
#include "positions.h"
#include "puzzles/mine.h"

static void test_bundle_is_proven(gconstpointer name)
{
    const Rules *rules = games_find(name);
    g_auto(GStrv) rows = puzzles_bundled(rules);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (char **row = rows; *row; row++) {
        g_autoptr(Puzzle) puzzle = puzzle_from_text(rules, *row);
        g_assert_nonnull(puzzle);
        g_assert_nonnull(puzzle->theme);
        g_assert_cmpint(puzzle->rating, >, 0);
        g_assert_true(mine_verify(puzzle));
        g_autofree char *text = puzzle_to_text(puzzle);
        g_assert_cmpstr(text, ==, *row);
        g_hash_table_add(keys, g_memdup2(&(gint64){puzzle_key(puzzle)}, sizeof(gint64)));
    }
    g_assert_cmpuint(g_hash_table_size(keys), ==, g_strv_length(rows));
    g_assert_cmpuint(g_hash_table_size(keys), >=, 500);
}

static void test_a_cooperative_line_is_no_proof(void)
{
    g_autoptr(Puzzle) puzzle =
        puzzle_from_text(&gomoku_rules, "fours\t900\tblack=g8,h8\t\ti8 a3 j8 a5 k8");
    g_assert_true(line_wins(puzzle->game, &puzzle->solution));
    g_assert_false(mine_verify(puzzle));
}

static void test_choosing(void)
{
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, 1, G_DATE_JANUARY, 2027);
    for (int i = 0; i < 20; i++, g_date_add_days(&day, 1)) {
        g_autoptr(Puzzle) daily = puzzles_daily(&xiangqi_rules, &day);
        g_assert_true(g_hash_table_add(tried, g_memdup2(&(gint64){puzzle_key(daily)}, 8)));
    }
    for (int i = 0; i < 20; i++) {
        g_autoptr(Puzzle) near = puzzles_choose(&xiangqi_rules, 1300, tried, random);
        g_assert_cmpint(ABS(near->rating - 1300), <, 200);
        g_assert_true(g_hash_table_add(tried, g_memdup2(&(gint64){puzzle_key(near)}, 8)));
    }
}

// `plies` is the engine's forced win for the solver; without one, `chance` is its estimate.
static Answer answer_to(const char *text, const char *move, int plies, double chance, size_t *left)
{
    g_autoptr(Puzzle) puzzle = puzzle_from_text(&gomoku_rules, text);
    Line played;
    g_assert_true(line_parse(puzzle->game, move, &played));
    g_autoptr(Game) after = line_play(puzzle->game, &played);
    Line rest = puzzle->solution;
    Opinion opinion = {{plies ? SCORE_FORCED : SCORE_ESTIMATE, plies}, .chance = chance};
    Answer answer;
    if (!puzzle_judge_at_once(puzzle, after, &rest, &answer))
        answer = puzzle_judge(puzzle, after, &opinion, &rest);
    *left = rest.length;
    return answer;
}

static void test_any_move_as_good_is_accepted(void)
{
    const char *win = "open-four\t700\tblack=g8,h8,i8\t\tf8 e8 j8";
    size_t left = 0;
    g_assert_cmpint(answer_to(win, "f8", 0, 0, &left), ==, ANSWER_RIGHT);
    g_assert_cmpint(answer_to(win, "j8", 0, 0, &left), ==, ANSWER_RIGHT);
    g_assert_cmpuint(left, ==, 2);
    g_assert_cmpint(answer_to(win, "h9", 8, 1, &left), ==, ANSWER_SLOWER);
    g_assert_cmpint(answer_to(win, "a1", 0, 0.99, &left), ==, ANSWER_WRONG);
    g_assert_cmpuint(left, ==, 3);

    const char *mistake = "mistake\t6000\t\th8 h9\ti9 g7\ta1";
    g_assert_cmpint(answer_to(mistake, "i9", 0, 0, &left), ==, ANSWER_RIGHT);
    g_assert_cmpuint(left, ==, 0);
    g_assert_cmpint(answer_to(mistake, "g9", 0, 0.56, &left), ==, ANSWER_RIGHT);
    g_assert_cmpint(answer_to(mistake, "g9", 0, 0.54, &left), ==, ANSWER_WRONG);
    g_assert_cmpint(answer_to(mistake, "a1", 0, 0.6, &left), ==, ANSWER_WRONG);
}

static void test_bad_puzzles_are_refused(void)
{
    static const char *const rows[] = {
        "",
        "fours\t900\t\th8",
        "fours\t900\t\th8\t",
        "fours\t900\t\th8\th8",
        "fours\tmany\t\th8\ti9",
        "fours\t900\tsize=99\t\ti9",
        "unheard-of\t900\t\th8\ti9",
        "mistake\t5000\t\th8\ti9",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        g_assert_null(puzzle_from_text(&gomoku_rules, rows[i]));
}

// A step that has a win in one move must accept all such moves, and only those.
static void test_lesson(gconstpointer name)
{
    const Tactics *tactics = tactics_for(games_find(name));
    for (const LessonStep *step = tactics->lesson; step->title; step++) {
        g_test_message("%s", step->title);
        g_autoptr(Game) game = game_new(tactics->rules, step->setup, NULL);
        g_assert_nonnull(game);
        g_assert_cmpint(game_outcome(game).result, ==, RESULT_NONE);
        g_auto(GStrv) answers = g_strsplit(step->answers, " ", -1);
        Line line;
        bool can_win = proof_find(game, (ProofLimits){1, 0, 100}, &line);
        guint accepted = 0;
        Move moves[RULES_MAX_MOVES];
        size_t count = game_legal_moves(game, moves);
        for (size_t i = 0; i < count; i++) {
            char text[MOVE_TEXT_SIZE];
            game_format_move(game, moves[i], NOTATION_PLAIN, text);
            bool listed = g_strv_contains((const char *const *)answers, text);
            accepted += listed;
            g_assert_true(!can_win || listed == line_wins(game, &(Line){1, {moves[i]}}));
        }
        g_assert_cmpuint(accepted, ==, g_strv_length(answers));
    }
}

static void test_rating_follows_the_player(void)
{
    for (int strength = 700; strength <= 1900; strength += 600) {
        int rating = RATING_AT_FIRST;
        for (int attempts = 0; attempts < 60; attempts++)
            rating = rating_after(rating, attempts, rating, rating < strength);
        g_assert_cmpint(ABS(rating - strength), <, 40);
    }
}

static void test_mistakes_return_until_solved(void)
{
    for (int showings = 1; showings < 5; showings++)
        g_assert_cmpint(mistake_days_away(showings + 1, false), >,
                        mistake_days_away(showings, false));
    g_assert_cmpint(mistake_days_away(99, false), >, 0);
    g_assert_cmpint(mistake_days_away(1, true), ==, 1);
    g_assert_cmpint(mistake_days_away(2, true), ==, 0);
}

static void test_next_level(void)
{
    g_assert_cmpint(level_to_suggest(4, 2), ==, 0);
    g_assert_cmpint(level_to_suggest(4, 3), ==, 5);
    g_assert_cmpint(level_to_suggest(4, -3), ==, 3);
    g_assert_cmpint(level_to_suggest(LEVEL_MAX, 5), ==, 0);
    g_assert_cmpint(level_to_suggest(LEVEL_MIN, -5), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/practice/bundle/gomoku", "gomoku", test_bundle_is_proven);
    g_test_add_data_func("/practice/bundle/xiangqi", "xiangqi", test_bundle_is_proven);
    g_test_add_func("/practice/cooperative-line", test_a_cooperative_line_is_no_proof);
    g_test_add_func("/practice/choosing", test_choosing);
    g_test_add_func("/practice/answers", test_any_move_as_good_is_accepted);
    g_test_add_func("/practice/bad-puzzles", test_bad_puzzles_are_refused);
    g_test_add_data_func("/practice/lesson/gomoku", "gomoku", test_lesson);
    g_test_add_data_func("/practice/lesson/xiangqi", "xiangqi", test_lesson);
    g_test_add_func("/practice/rating", test_rating_follows_the_player);
    g_test_add_func("/practice/mistakes", test_mistakes_return_until_solved);
    g_test_add_func("/practice/next-level", test_next_level);
    return g_test_run();
}
