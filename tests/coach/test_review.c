#include <math.h>
#include <string.h>

#include "coach/reviewer.h"
#include "players/games.h"
#include "positions.h"
#include "puzzles/audit.h"
#include "puzzles/fit.h"
#include "puzzles/selfplay.h"
#include "support/program.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Record, record_free)

static Record *record_of(const char *setup, const char *moves)
{
    g_autoptr(Game) game = position(setup, moves);
    return record_from_game(game);
}

// The engine would have played o15 throughout.
static Review *review_with(const Record *record, const double *chances)
{
    Review *review = review_new(record, NULL);
    for (size_t i = 0; i <= review_length(review); i++) {
        g_autoptr(Game) game = review_position(review, i);
        review->opinions[i] = opinion_with(game, "o15 o14", 0);
        review->opinions[i].chance = chances[i];
    }
    return review;
}

static const double swings[] = {0.5, 0.46, 0.52, 0.41, 0.61, 0.21, 0.51, 0.6};
#define SEVEN_MOVES "a1 c1 e1 g1 a3 c3 e3"

static void test_grades(void)
{
    g_autoptr(Record) record = record_of("", SEVEN_MOVES);
    g_autoptr(Review) review = review_with(record, swings);
    const Grade wanted[] = {GRADE_GOOD,    GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER,
                            GRADE_BLUNDER, GRADE_BLUNDER,    GRADE_GOOD};
    for (size_t move = 1; move <= G_N_ELEMENTS(wanted); move++)
        g_assert_cmpint(review_verdict(review, move).grade, ==, wanted[move - 1]);
    g_assert_cmpint(review_count(review, SIDE_SECOND, GRADE_BLUNDER), ==, 2);
    size_t moves[MAX_TURNING_POINTS];
    g_assert_cmpuint(review_turning_points(review, moves), ==, 3);
    g_assert_cmpmem(moves, sizeof moves, ((size_t[]){4, 5, 6}), sizeof moves);
    g_assert_cmpfloat(review_accuracy(review, SIDE_SECOND), <, review_accuracy(review, SIDE_FIRST));

    review->opinions[4].line.moves[0] = review->game->moves[4];
    g_assert_cmpint(review_verdict(review, 5).grade, ==, GRADE_BEST);
}

static void test_text_round_trip(void)
{
    g_autoptr(Record) record = record_of("", SEVEN_MOVES);
    g_autoptr(Review) review = review_with(record, swings);
    g_autofree char *text = review_to_text(review);
    g_autoptr(Review) read = review_from_text(record, text);
    g_autofree char *again = review_to_text(read);
    g_assert_cmpstr(again, ==, text);
    g_assert_cmpfloat(read->opinions[3].chance, ==, swings[3]);

    g_autoptr(Record) other = record_of("", "a1 c1 e1 g1 a3 c3 h8");
    g_assert_null(review_from_text(other, text));
    for (size_t at = 0; text[at]; at++) {
        g_autofree char *damaged = g_strdup(text);
        damaged[at] = "\t\n9-x"[at % 5];
        g_autoptr(Review) survivor = review_from_text(record, damaged);
        for (size_t move = 1; survivor && move <= review_length(survivor); move++) {
            g_auto(Explanation) why = review_explain(survivor, move, &(Audience){0});
            g_assert_nonnull(why.text);
        }
    }
}

static void test_annotating_keeps_the_players_comments(void)
{
    g_autoptr(Record) record = record_of("", SEVEN_MOVES);
    g_autoptr(Review) review = review_with(record, swings);
    RecordNode *blunder = review_node(review, record, 4);
    record_set_comment(blunder, "?? my own words");
    for (int round = 0; round < 2; round++) {
        review_add_variations(review, record);
        review_add_comments(review, record, &(Audience){0});
    }
    g_assert_cmpstr(blunder->comment, ==,
                    "?? my own words\n[Teahouse] ?? Blunder (59% → 39%). o15 was stronger: it "
                    "keeps a winning chance of 59%.");
    g_assert_cmpuint(record->move_count, ==, 7 + 5 * 2);
    g_assert_cmpuint(record_line_end(record->root)->ply, ==, 7);

    review->opinions[4].chance = swings[3];
    review_add_comments(review, record, &(Audience){0});
    g_assert_cmpstr(blunder->comment, ==, "?? my own words");
}

static char *engine_for(const Rules *rules)
{
    return program_path(rules == &gomoku_rules ? "pbrain-teahouse" : "teahouse-xiangqi");
}

static Review *reviewed(const Record *record, EngineClient *engine)
{
    Review *review = review_new(record, NULL);
    g_autoptr(GError) error = NULL;
    reviewer_run(review, engine, (SearchLimits){.nodes = 1000}, NULL, NULL, &error);
    g_assert_no_error(error);
    return review;
}

static void test_stated_facts_are_true(gconstpointer name)
{
    g_autofree char *program = engine_for(games_find(name));
    g_auto(SelfPlay) play = {games_find(name), program, 1, 2, .random_plies = 2};
    AuditTally tally = {0};
    for (uint32_t seed = 1; tally.facts < 25; seed++) {
        g_assert_cmpuint(seed, <, 40);
        g_autoptr(Game) game = selfplay_game(&play, seed, NULL, NULL);
        g_autoptr(Record) record = record_from_game(game);
        g_autoptr(Review) review = reviewed(record, selfplay_engine(&play, 0));
        g_assert_true(audit_review(review, selfplay_engine(&play, 0), 20000, &tally, NULL));
    }
    g_assert_cmpint(tally.false_facts, ==, 0);
    g_assert_cmpint(tally.concrete_blunders, >, 0);
}

static void test_unusual_moves(void)
{
    g_autofree char *program = engine_for(&gomoku_rules);
    g_autoptr(EngineSpec) spec = engine_spec_for_program(program);
    g_autoptr(EngineClient) engine = engine_client_new(&gomoku_rules, spec);

    g_autoptr(Record) swap = record_of("opening=swap2", "h8 a1 h9 black b1 pass c1");
    g_autoptr(Review) of_swap = reviewed(swap, engine);
    for (size_t move = 1; move <= 4; move++)
        g_assert_cmpint(review_verdict(of_swap, move).grade, ==, GRADE_GOOD);

    g_autoptr(Record) foul = record_of("rule=renju", "f8 a1 g8 a3 h6 a5 h7 o15 h8");
    g_autoptr(Review) of_foul = reviewed(foul, engine);
    g_auto(Explanation) why = review_explain(of_foul, 9, &(Audience){0});
    g_assert_cmpstr(why.text, ==, gomoku_double_three.text);
}

static void test_fit_recovers_the_scale(void)
{
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    for (int score = -900; score <= 900; score += 10) {
        Sample sample = {score, 1 / (1 + exp(-score / 321.0))};
        g_array_append_val(samples, sample);
    }
    g_assert_cmpfloat_with_epsilon(fit_scale(samples), 321, 0.1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/grades", test_grades);
    g_test_add_func("/review/text", test_text_round_trip);
    g_test_add_func("/review/annotating", test_annotating_keeps_the_players_comments);
    g_test_add_data_func("/review/facts/gomoku", "gomoku", test_stated_facts_are_true);
    g_test_add_data_func("/review/facts/xiangqi", "xiangqi", test_stated_facts_are_true);
    g_test_add_func("/review/unusual-moves", test_unusual_moves);
    g_test_add_func("/review/fit", test_fit_recovers_the_scale);
    return g_test_run();
}
