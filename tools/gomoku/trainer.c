#include "gomoku/trainer.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/mem.h"
#include "gomoku/course.h"
#include "gomoku/pass.h"
#include "workshop/adam.h"

enum {
    GAMES_PER_BATCH = 96,
    // A visit to a game takes one in this many of its positions, since neighbours are much alike.
    SAMPLING = 5,
    HOLD_BACK_EVERY = 64,
    REPORTS = 4,
};

// Outlines are many and mostly rare, and a variant's own part should stay a correction.
static const float OUTLINE_RATE = 0.5F;
static const float OWN_RATE = 0.2F;
static const float OWN_DECAY = 0.5F;

typedef struct {
    double value_loss, policy_loss;
    int values, policies, found, samples;
} Losses;

typedef struct {
    const TrainingPlan *plan;
    Course *course;
    Pass *pass;
    Rng rng;
    Model model;
    Model gradient;
    Adam outlines, shared, own;
} Trainer;

TrainingPlan training_default_plan(void)
{
    return (TrainingPlan){
        .epochs = 3, .rate = 0.01, .decay = 0.02, .lambda = 0.7, .value_weight = 3, .seed = 1};
}

static void study_position(Trainer *trainer, Step step, Losses *losses)
{
    Board *board = &trainer->course->board;
    Cell moves[MAX_STONES];
    bool defending;
    bool has_value = step.win_chance >= 0;
    Lesson lesson = {.win_chance = has_value ? step.win_chance : 0,
                     .value_weight = has_value ? (float)trainer->plan->value_weight : 0,
                     .best = step.best,
                     .moves = moves,
                     .move_count = moves_candidates(board, moves, &defending)};
    Outcome outcome = pass_learn(trainer->pass, board, &lesson);
    losses->samples++;
    losses->values += has_value;
    losses->value_loss += has_value ? outcome.value_loss : 0;
    losses->policies += step.best != NO_CELL;
    losses->policy_loss += outcome.policy_loss;
    losses->found += outcome.found_best;
}

// Studies the positions whose number is `phase` modulo `stride`.
static void study_game(Trainer *trainer, CourseGame game, int stride, int phase, Losses *losses)
{
    Course *course = trainer->course;
    board_init(&course->board, course->tables[game.rule], game.size);
    for (int i = 0; i < game.step_count; i++) {
        Step step = g_array_index(course->steps, Step, game.first_step + i);
        if (i % stride == phase && step_teaches(step))
            study_position(trainer, step, losses);
        board_play(&course->board, step.played);
    }
}

static void report(Trainer *trainer, const Losses *trained, double progress)
{
    const GArray *games = trainer->course->games;
    Losses held = {0};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        pass_begin(trainer->pass, &trainer->model, trainer->course->tables[rule], NULL);
        for (guint i = HOLD_BACK_EVERY - 1; i < games->len; i += HOLD_BACK_EVERY)
            if (g_array_index(games, CourseGame, i).rule == rule)
                study_game(trainer, g_array_index(games, CourseGame, i), 1, 0, &held);
        pass_end(trainer->pass);
    }
    fprintf(
        stderr,
        "%3.0f%%  value %.4f (held back %.4f)  policy %.3f (held back %.3f, first choice %.1f%%)\n",
        100 * progress, trained->value_loss / MAX(trained->values, 1),
        held.value_loss / MAX(held.values, 1), trained->policy_loss / MAX(trained->policies, 1),
        held.policy_loss / MAX(held.policies, 1), 100.0 * held.found / MAX(held.policies, 1));
}

// A visit is a game's number times SAMPLING, plus a phase.
static void train_batch(Trainer *trainer, const guint *visits, double progress, Losses *losses)
{
    int before = losses->samples;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        pass_begin(trainer->pass, &trainer->model, trainer->course->tables[rule],
                   &trainer->gradient);
        for (int i = 0; i < GAMES_PER_BATCH; i++) {
            CourseGame game =
                g_array_index(trainer->course->games, CourseGame, visits[i] / SAMPLING);
            if (game.rule == rule)
                study_game(trainer, game, SAMPLING, (int)(visits[i] % SAMPLING), losses);
        }
        pass_end(trainer->pass);
    }
    int samples = MAX(losses->samples - before, 1);
    float rate = adam_rate((float)trainer->plan->rate, progress);
    float decay = (float)trainer->plan->decay;
    Model *model = &trainer->model;
    Model *gradient = &trainer->gradient;
    adam_step(&trainer->outlines, (float *)model->outlines, (float *)gradient->outlines, samples,
              rate * OUTLINE_RATE, decay / OUTLINE_RATE);
    adam_step(&trainer->shared, (float *)&model->shared, (float *)&gradient->shared, samples, rate,
              decay);
    adam_step(&trainer->own, (float *)model->own, (float *)gradient->own, samples, rate * OWN_RATE,
              OWN_DECAY);
}

static void train(Trainer *trainer)
{
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint visit = 0; visit < trainer->course->games->len * SAMPLING; visit++)
        if (visit / SAMPLING % HOLD_BACK_EVERY != HOLD_BACK_EVERY - 1)
            g_array_append_val(visits, visit);
    guint *order = (guint *)visits->data;
    int64_t batches = MAX((int64_t)(trainer->plan->epochs * visits->len / GAMES_PER_BATCH), 1);
    guint drawn = 0;
    Losses losses = {0};
    for (int64_t batch = 0; batch < batches; batch++) {
        guint chosen[GAMES_PER_BATCH];
        for (int i = 0; i < GAMES_PER_BATCH; i++, drawn = (drawn + 1) % visits->len) {
            guint pick = drawn + rng_below(&trainer->rng, visits->len - drawn);
            chosen[i] = order[pick];
            order[pick] = order[drawn];
            order[drawn] = chosen[i];
        }
        train_batch(trainer, chosen, (double)batch / (double)batches, &losses);
        if ((batch + 1) * REPORTS / batches > batch * REPORTS / batches) {
            report(trainer, &losses, (double)(batch + 1) / (double)batches);
            losses = (Losses){0};
        }
    }
}

static void fit(const TrainingPlan *plan, Course *course, NetWeights *trained)
{
    fprintf(stderr, "%u games, %zu positions\n", course->games->len, course->lesson_count);
    Trainer *trainer = mem_alloc(1, sizeof *trainer);
    trainer->plan = plan;
    trainer->course = course;
    trainer->pass = pass_new();
    trainer->rng = rng_from_seed((uint64_t)plan->seed);
    trainer->outlines = adam_new(OUTLINE_FLOATS);
    trainer->shared = adam_new(VARIANT_FLOATS);
    trainer->own = adam_new((size_t)VARIANT_COUNT * VARIANT_FLOATS);
    if (plan->start)
        model_from_net(&trainer->model, plan->start);
    model_revive(&trainer->model, &trainer->rng);
    train(trainer);
    model_to_net(&trainer->model, trained);
    adam_free(&trainer->outlines);
    adam_free(&trainer->shared);
    adam_free(&trainer->own);
    pass_free(trainer->pass);
    free(trainer);
}

bool training_run(const TrainingPlan *plan, char **folders, int folder_count, NetWeights *trained,
                  Error *error)
{
    Course *course = course_new((float)plan->lambda);
    bool ready = true;
    for (int i = 0; i < folder_count && ready; i++)
        ready = course_add_shards(course, folders[i], error);
    if (ready && course->lesson_count == 0)
        ready = error_set(error, "the shards hold no position to learn from");
    if (ready)
        fit(plan, course, trained);
    course_free(course);
    return ready;
}
