#include "xiangqi/trainer.h"

#include <math.h>
#include <stdlib.h>

#include "base/mem.h"
#include "workshop/adam.h"
#include "xiangqi/factors.h"

enum {
    BATCH = 2048,
    // Only the hidden layer's own rows decay, so rare inputs fall back on what they share.
    DECAYING = offsetof(Model, bias) / sizeof(float),
};

typedef struct {
    Factors weights, gradient;
    Model model;
    Adam decaying, lasting;
    Rng rng;
} Trainer;

static void shuffle(Samples *samples, Rng *rng)
{
    for (size_t i = samples->count; i > 1; i--) {
        Sample *other = &samples->items[rng_next(rng) % i];
        Sample last = samples->items[i - 1];
        samples->items[i - 1] = *other;
        *other = last;
    }
}

// Keeps the output weights within what the engine's integers can hold.
static void limit_outputs(Trainer *trainer)
{
    const float limit = (float)NET_OUTPUT_LIMIT / NET_OUTPUT_ONE;
    for (int phase = 0; phase < NET_PHASES; phase++)
        for (Relation relation = OWN; relation <= OPPOSING; relation++)
            for (int unit = 0; unit < NET_WIDTH; unit++) {
                float shared = trainer->weights.output[relation][unit];
                float *own = &trainer->weights.own.output[phase][relation][unit];
                *own = fmaxf(-limit - shared, fminf(*own, limit - shared));
            }
}

static double learn_batch(Trainer *trainer, const Sample *batch, int size, float rate, float decay)
{
    double error = 0;
    for (int i = 0; i < size; i++)
        error += model_learn(&trainer->model, &batch[i], rng_next(&trainer->rng) & 1,
                             &trainer->gradient.own);
    factors_share_gradient(&trainer->gradient);
    float *weights = (float *)&trainer->weights;
    float *gradient = (float *)&trainer->gradient;
    adam_step(&trainer->decaying, weights, gradient, size, rate, decay);
    adam_step(&trainer->lasting, weights + DECAYING, gradient + DECAYING, size, rate, 0);
    limit_outputs(trainer);
    factors_to_model(&trainer->weights, &trainer->model);
    return error;
}

double trainer_fit(Net *net, Samples *samples, const Schedule *schedule)
{
    Trainer *trainer = mem_alloc(1, sizeof *trainer);
    trainer->decaying = adam_new(DECAYING);
    trainer->lasting = adam_new(FACTOR_WEIGHTS - DECAYING);
    trainer->rng = rng_from_seed(schedule->seed);
    model_from_net(&trainer->weights.own, net, &trainer->rng);
    factors_to_model(&trainer->weights, &trainer->model);

    double error = 0;
    for (int epoch = 0; epoch < schedule->epochs; epoch++) {
        shuffle(samples, &trainer->rng);
        error = 0;
        for (size_t done = 0; done < samples->count; done += BATCH) {
            double progress = (epoch + (double)done / (double)samples->count) / schedule->epochs;
            int size = samples->count - done < BATCH ? (int)(samples->count - done) : BATCH;
            error +=
                learn_batch(trainer, samples->items + done, size,
                            adam_rate((float)schedule->rate, progress), (float)schedule->decay);
        }
    }
    model_to_net(&trainer->model, net);
    adam_free(&trainer->decaying);
    adam_free(&trainer->lasting);
    free(trainer);
    return error / (double)samples->count;
}

double trainer_error(const Net *net, const Samples *samples)
{
    Model *model = mem_alloc(1, sizeof *model);
    model_from_net(model, net, NULL);
    double sum = 0;
    for (size_t i = 0; i < samples->count; i++) {
        const Sample *sample = &samples->items[i];
        double error = 1 / (1 + expf(-model_predict(model, sample))) - sample->target;
        sum += error * error;
    }
    free(model);
    return sum / (double)samples->count;
}
