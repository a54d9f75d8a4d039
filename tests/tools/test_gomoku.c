#include <math.h>

#include "engine/gomoku/opening.h"
#include "gomoku/course.h"
#include "gomoku/first_net.h"
#include "gomoku/pass.h"
#include "gomoku/trainer.h"
#include "workshop/shard.h"

static Model model;

// With the untrained net, so that the games stay the same when the built-in one changes.
static PlayedGame play(Rule rule, uint64_t seed)
{
    static NetWeights first;
    first_net_fill(&first);
    PlayedGame game;
    Engine *engine = engine_new(&first);
    Rng rng = rng_from_seed(seed);
    selfplay_game(engine, rule, 15, 100, &rng, &game);
    engine_free(engine);
    return game;
}

static void test_games_read_back(void)
{
    PlayedGame game = play(RULE_RENJU, 1);
    PlayedGame again = play(RULE_RENJU, 1);
    g_assert_cmpmem(&game, sizeof game, &again, sizeof again);

    Buffer shard = {0};
    played_game_write(&game, &shard);
    for (size_t length = 0; length <= shard.length; length++) {
        const char *next = shard.data;
        g_assert_cmpint(played_game_read(&next, next + length, &again), ==, length == shard.length);
    }
    g_assert_cmpmem(&game, shard.length, &again, shard.length);
    buffer_clear(&shard);

    game.turns[1].played = game.turns[0].played;
    played_game_write(&game, &shard);
    const char *next = shard.data;
    g_assert_false(played_game_read(&next, next + shard.length, &again));
    buffer_clear(&shard);
}

static Outcome learn(Pass *pass, const Board *board, Model *gradient)
{
    Cell moves[MAX_STONES];
    int count = moves_near(board, moves);
    Lesson lesson = {0.3F, 1, moves[count / 2], moves, count};
    pass_begin(pass, &model, board->table, gradient);
    Outcome outcome = pass_learn(pass, board, &lesson);
    pass_end(pass);
    return outcome;
}

static void test_trainer_and_engine_agree(void)
{
    enum { POSITIONS = 12 };
    Engine *engine = engine_new(net_built_in(NULL));
    Pass *pass = pass_new();
    Rng rng = rng_from_seed(2);
    Request request = engine_default_request();
    request.limits.nodes = 1;
    model_from_net(&model, net_built_in(NULL));
    for (int i = 0; i < RULE_COUNT * POSITIONS; i++) {
        Board *board = engine_reset_board(engine, i / POSITIONS, 15);
        opening_scatter(board, &rng, cell_at(i % 15, 7), 4, 3 + i % POSITIONS);
        engine_decide(engine, &request);
        double value = evaluator_value(engine_evaluator(engine), board) / (double)SCORE_PER_LOGIT;
        g_assert_cmpfloat_with_epsilon(learn(pass, board, NULL).value, value, 0.15);
    }
    pass_free(pass);
    engine_free(engine);
}

// A small step along the gradient must change the loss by as much as the gradient says.
static void test_gradient(void)
{
    static Model gradient;
    static Board board;
    g_autofree LineTable *table = line_table_new(RULE_RENJU);
    Pass *pass = pass_new();
    Rng rng = rng_from_seed(3);
    board_init(&board, table, 15);
    opening_scatter(&board, &rng, cell_at(7, 7), 3, 11);
    model = (Model){0};
    model_revive(&model, &rng);
    learn(pass, &board, &gradient);

#define PART(field)                                                                                \
    {                                                                                              \
        offsetof(Model, field), sizeof model.field                                                 \
    }
    const size_t parts[][2] = {
        PART(outlines),           PART(shared.grades),      PART(shared.hidden),
        PART(shared.policy),      PART(shared.value),       PART(shared.offsets),
        PART(shared.hidden_bias), PART(shared.policy_bias), PART(shared.point_bias),
        PART(shared.second),      PART(shared.second_bias), PART(own)};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        float *weights = (float *)&model + parts[part][0] / sizeof(float);
        const float *slopes = (float *)&gradient + parts[part][0] / sizeof(float);
        size_t count = parts[part][1] / sizeof(float);
        double norm = 0;
        for (size_t i = 0; i < count; i++)
            norm += (double)slopes[i] * slopes[i];
        const double change = 0.002;
        Outcome before = learn(pass, &board, NULL);
        for (size_t i = 0; i < count; i++)
            weights[i] += (float)(change * slopes[i] / norm);
        Outcome after = learn(pass, &board, NULL);
        for (size_t i = 0; i < count; i++)
            weights[i] -= (float)(change * slopes[i] / norm);
        g_assert_cmpfloat_with_epsilon(after.value_loss + after.policy_loss - before.value_loss -
                                           before.policy_loss,
                                       change, change / 10);
    }
    pass_free(pass);
}

static void fill_shard(int index, Rng *rng, Buffer *games, void *context)
{
    PlayedGame game = play(RULE_FREESTYLE, 5);
    played_game_write(&game, games);
}

static double policy_loss(const NetWeights *weights, const PlayedGame *game)
{
    Course *course = course_new(0);
    Pass *pass = pass_new();
    course_add_game(course, game);
    model_from_net(&model, weights);
    board_init(&course->board, course->tables[game->rule], game->size);
    pass_begin(pass, &model, course->board.table, NULL);
    double loss = 0;
    for (int i = 0; i < game->turn_count; i++) {
        Step step = g_array_index(course->steps, Step, i);
        Cell moves[MAX_STONES];
        bool defending;
        Lesson lesson = {0, 0, step.best, moves,
                         moves_candidates(&course->board, moves, &defending)};
        loss += pass_learn(pass, &course->board, &lesson).policy_loss;
        board_play(&course->board, step.played);
    }
    pass_free(pass);
    course_free(course);
    return loss;
}

static void test_training_learns_a_game(void)
{
    static NetWeights first, trained;
    char *folder = (char *)g_get_user_data_dir();
    ShardRun run = {SELFPLAY_KIND, "one game", 1, fill_shard, NULL};
    g_assert_true(shards_make(&run, folder, "0", NULL));
    first_net_fill(&first);
    TrainingPlan plan = training_default_plan();
    plan.start = &first;
    plan.epochs = 100;
    plan.rate = 0.02;
    g_assert_true(training_run(&plan, &folder, 1, &trained, NULL));
    PlayedGame game = play(RULE_FREESTYLE, 5);
    g_assert_cmpfloat(policy_loss(&trained, &game), <, 0.95 * policy_loss(&first, &game));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/gomoku/games-read-back", test_games_read_back);
    g_test_add_func("/gomoku/trainer-and-engine-agree", test_trainer_and_engine_agree);
    g_test_add_func("/gomoku/gradient", test_gradient);
    g_test_add_func("/gomoku/training", test_training_learns_a_game);
    return g_test_run();
}
