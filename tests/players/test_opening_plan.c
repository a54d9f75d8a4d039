#include "gomoku/gomoku.h"
#include "players/opening_plan.h"
#include "tabletop/samples.h"

// Four stones on one file, so that each point beside it has a mirror image.
#define FOUR_STONES "h8 h9 h10 white h7"

typedef struct {
    const char *point;
    int worth_to_black;
} Line;

// Best first. Without the mirror images, the scores are 300, 120, -10 and -400.
static const Line fifth_stones[] = {{"g9", 300}, {"i9", 300}, {"g8", 120},  {"i8", 120},
                                    {"g7", -10}, {"i7", -10}, {"h11", -400}};

// Plays an engine that knows the first `known` of the lines above.
static void assert_decision(const char *moves, size_t known, const char *expected)
{
    g_autoptr(Game) game = sample_game(&gomoku_rules, "rule=renju opening=soosorv8", moves);
    OpeningPlan *plan = opening_plan_new(game, &(SearchLimits){.nodes = 1}, 1);
    g_autofree EngineReport *report = g_new0(EngineReport, 1);
    SearchLimits limits;
    const Game *question;
    while ((question = opening_plan_question(plan, &limits))) {
        report->line_count = MIN(known, (size_t)limits.lines);
        for (size_t i = 0; i < report->line_count; i++) {
            report->lines[i] =
                (EngineLine){.score = {SCORE_ESTIMATE, fifth_stones[i].worth_to_black},
                             .length = 1,
                             .moves = {sample_move(question, fifth_stones[i].point)}};
        }
        opening_plan_learn(plan, report);
    }
    opening_plan_report(plan, report);
    g_assert_cmpuint(report->best, ==, sample_move(game, expected));
    opening_plan_free(plan);
}

static void test_declaration_evens_the_game(void)
{
    assert_decision(FOUR_STONES, G_N_ELEMENTS(fifth_stones), "declare3");
    assert_decision(FOUR_STONES, 4, "declare2");
    assert_decision(FOUR_STONES, 1, "declare1");
}

static void test_colour_follows_the_worst_offer(void)
{
    for (int declared = 1; declared <= GOMOKU_MAX_OFFERS; declared++) {
        g_autofree char *moves = g_strdup_printf(FOUR_STONES " declare%d", declared);
        assert_decision(moves, G_N_ELEMENTS(fifth_stones), declared <= 2 ? "black" : "white");
    }
}

static void test_offers_skip_mirror_images(void)
{
    size_t all = G_N_ELEMENTS(fifth_stones);
    assert_decision(FOUR_STONES " declare3 black", all, "offer-g9");
    assert_decision(FOUR_STONES " declare3 black offer-g9", all, "offer-g8");
    assert_decision(FOUR_STONES " declare3 black offer-g9 offer-g8", all, "offer-g7");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/opening-plan/declaration", test_declaration_evens_the_game);
    g_test_add_func("/opening-plan/colour", test_colour_follows_the_worst_offer);
    g_test_add_func("/opening-plan/offers", test_offers_skip_mirror_images);
    return g_test_run();
}
