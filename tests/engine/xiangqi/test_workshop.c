#include <math.h>

#include <glib.h>

#include "boards.h"
#include "engine/xiangqi/notation.h"
#include "xiangqi/factors.h"
#include "xiangqi/first_net.h"
#include "xiangqi/selfplay.h"
#include "xiangqi/trainer.h"

static Net net;
static Board board;
static Model model;

static void play_games(const Net *player, int count, uint64_t seed, Buffer *games)
{
    Engine *engine = engine_new(player, 1);
    Rng rng = rng_from_seed(seed);
    for (int i = 0; i < count; i++) {
        Record record;
        selfplay_game(engine, 30, &rng, &record);
        record_append(&record, games);
    }
    engine_free(engine);
}

static Samples samples_of(const Buffer *games)
{
    Samples samples = {0};
    for (size_t at = 0, length = 0; at < games->length; at += length) {
        Record record;
        length = record_read(&record, games->data + at, games->length - at);
        g_assert_cmpuint(length, >, 0);
        g_assert_cmpuint(record_read(&record, games->data + at, length - 1), ==, 0);
        g_assert_true(samples_add_game(&samples, &record, 0.75F));
    }
    return samples;
}

static void test_repeatable_and_learns(void)
{
    static Net again;
    first_net_fill(&net);
    again = net;
    Buffer games[2] = {{0}};
    Samples samples[2];
    for (int i = 0; i < 2; i++) {
        play_games(&net, 6, 1, &games[i]);
        samples[i] = samples_of(&games[i]);
    }
    g_assert_cmpmem(games[0].data, games[0].length, games[1].data, games[1].length);

    Schedule schedule = {.epochs = 12, .rate = 0.003, .decay = 1, .seed = 1};
    double before = trainer_error(&net, &samples[0]);
    trainer_fit(&net, &samples[0], &schedule);
    trainer_fit(&again, &samples[1], &schedule);
    g_assert_cmpfloat(trainer_error(&net, &samples[0]), <, 0.8 * before);
    g_assert_cmpmem(&net, sizeof net, &again, sizeof again);
    for (int i = 0; i < 2; i++) {
        buffer_clear(&games[i]);
        free(samples[i].items);
    }
}

static void test_targets(void)
{
    const char *moves[] = {"a0a1", "a9a8", "a1a0", "a8a9"};
    const int16_t scores[] = {0, SCORE_NONE, 0, 0};
    Record record = {.length = 4, .result = 1};
    boards_set_up(&board, START_FEN, "");
    for (int i = 0; i < 4; i++) {
        record.plies[i] = (RecordPly){boards_step(&board, moves[i]), scores[i]};
        board_play(&board, record.plies[i].step);
    }
    Samples samples = {0};
    g_assert_true(samples_add_game(&samples, &record, 0.5F));
    // Red's win reaches back as far as the exploring move, and is halved at each ply.
    g_assert_cmpuint(samples.count, ==, 3);
    g_assert_cmpfloat(samples.items[0].target, ==, 0.5);
    g_assert_cmpfloat(samples.items[1].target, ==, 0.625);
    g_assert_cmpfloat(samples.items[2].target, ==, 0.25);

    record.plies[2].step = UINT16_MAX;
    g_assert_false(samples_add_game(&samples, &record, 0.5F));
    free(samples.items);
}

static void test_model_matches_engine(void)
{
    const Net *embedded = net_embedded(NULL);
    geometry_init();
    model_from_net(&model, embedded, NULL);
    model_to_net(&model, &net);
    g_assert_cmpmem(&net, sizeof net, embedded, sizeof net);

    Rng rng = rng_from_seed(2);
    boards_set_up(&board, START_FEN, "");
    for (Step step; board.game_ply < 300 && (step = boards_random_step(&board, &rng));) {
        board_play_in_game(&board, step);
        Accumulator accumulator;
        net_accumulate(&net, &board, &accumulator);
        Sample sample = sample_from_board(&board);
        g_assert_cmpfloat_with_epsilon(SCORE_PER_LOGIT * model_predict(&model, &sample),
                                       NET_PORTABLE.score(&net, &accumulator, &board), 2.5);
    }
}

static float error_at(const Factors *factors, const Sample *sample)
{
    factors_to_model(factors, &model);
    float error = 1 / (1 + expf(-model_predict(&model, sample))) - sample->target;
    return error * error;
}

static void test_gradient(void)
{
    static Factors factors;
    static Factors gradient;
    boards_set_up(&board, START_FEN, "h2e2 h9g7 h0g2 i9h9 i0h0");
    Sample sample = sample_from_board(&board);
    sample.target = 1;
    model_from_net(&factors.own, net_embedded(NULL), NULL);
    model_learn(&factors.own, &sample, false, &gradient.own);
    factors_share_gradient(&gradient);

    const float nudge = 0.001F;
    float *weights = (float *)&factors;
    const float *slopes = (const float *)&gradient;
    int checked = 0;
    for (int i = 0, steep = 0; i < FACTOR_WEIGHTS; i++) {
        if (fabsf(slopes[i]) < 0.01F || steep++ % 100)
            continue;
        float weight = weights[i];
        weights[i] = weight + nudge;
        float above = error_at(&factors, &sample);
        weights[i] = weight - nudge;
        float below = error_at(&factors, &sample);
        weights[i] = weight;
        g_assert_cmpfloat_with_epsilon((above - below) / (2 * nudge), slopes[i],
                                       fabsf(slopes[i]) / 10);
        checked++;
    }
    g_assert_cmpint(checked, >=, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/repeatable-and-learns", test_repeatable_and_learns);
    g_test_add_func("/targets", test_targets);
    g_test_add_func("/model-matches-engine", test_model_matches_engine);
    g_test_add_func("/gradient", test_gradient);
    return g_test_run();
}
