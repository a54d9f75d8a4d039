#include "gomoku/model.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

_Static_assert(sizeof(VariantWeights) / sizeof(int16_t) == VARIANT_FLOATS, "the layouts agree");

static void fill_randomly(void *weights, size_t bytes, double low, double high, Rng *rng)
{
    float *floats = weights;
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        floats[i] = (float)(low + (high - low) * rng_unit(rng));
}

// Outlines start at zero, so that one which the games never show is judged by its grade alone.
void model_randomise(Model *model, Rng *rng)
{
    memset(model, 0, sizeof *model);
    VariantModel *shared = &model->shared;
    fill_randomly(shared->grades, sizeof shared->grades, -0.15, 0.15, rng);
    fill_randomly(shared->hidden, sizeof shared->hidden, -0.2, 0.2, rng);
    fill_randomly(shared->hidden_bias, sizeof shared->hidden_bias, 0.2, 0.6, rng);
    fill_randomly(shared->policy, sizeof shared->policy, -0.05, 0.05, rng);
    fill_randomly(shared->policy_bias, sizeof shared->policy_bias, -0.3, 0.3, rng);
    fill_randomly(shared->value, sizeof shared->value, -0.2, 0.2, rng);
}

static float unit_of_variant_weight(int index)
{
    bool is_grade = index < (int)(offsetof(VariantModel, hidden) / sizeof(float));
    return is_grade ? NET_ONE_STORED : NET_ONE_WEIGHT;
}

void model_from_net(Model *model, const NetWeights *net)
{
    for (int i = 0; i < OUTLINE_FLOATS; i++)
        ((float *)model->outlines)[i] = (float)((const int16_t *)net->outlines)[i] / NET_ONE_STORED;
    for (int i = 0; i < VARIANT_FLOATS; i++) {
        float values[VARIANT_COUNT];
        float mean = 0;
        for (int variant = 0; variant < VARIANT_COUNT; variant++) {
            values[variant] =
                (float)((const int16_t *)&net->variants[variant])[i] / unit_of_variant_weight(i);
            mean += values[variant] / VARIANT_COUNT;
        }
        ((float *)&model->shared)[i] = mean;
        for (int variant = 0; variant < VARIANT_COUNT; variant++)
            ((float *)&model->own[variant])[i] = values[variant] - mean;
    }
}

static int16_t quantise(float value, float unit)
{
    return (int16_t)fmaxf(-INT16_MAX, fminf(INT16_MAX, roundf(value * unit)));
}

void model_to_net(const Model *model, NetWeights *net)
{
    for (int i = 0; i < OUTLINE_FLOATS; i++)
        ((int16_t *)net->outlines)[i] =
            quantise(((const float *)model->outlines)[i], NET_ONE_STORED);
    for (int variant = 0; variant < VARIANT_COUNT; variant++) {
        VariantModel combined;
        model_combine(model, variant, &combined);
        for (int i = 0; i < VARIANT_FLOATS; i++)
            ((int16_t *)&net->variants[variant])[i] =
                quantise(((float *)&combined)[i], unit_of_variant_weight(i));
    }
}

void model_combine(const Model *model, Variant variant, VariantModel *combined)
{
    const float *shared = (const float *)&model->shared;
    const float *own = (const float *)&model->own[variant];
    for (int i = 0; i < VARIANT_FLOATS; i++)
        ((float *)combined)[i] = shared[i] + own[i];
}

void model_add_gradient(Model *gradient, Variant variant, const VariantModel *combined)
{
    for (int i = 0; i < VARIANT_FLOATS; i++) {
        ((float *)&gradient->shared)[i] += ((const float *)combined)[i];
        ((float *)&gradient->own[variant])[i] += ((const float *)combined)[i];
    }
}
