#include "gomoku/model.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

_Static_assert(sizeof(VariantWeights) / sizeof(int16_t) == VARIANT_FLOATS, "the layouts agree");

static float between(double low, double high, Rng *rng)
{
    return (float)(low + (high - low) * rng_unit(rng));
}

static bool is_blank(const float *weights, int count)
{
    for (int i = 0; i < count; i++)
        if (weights[i] != 0)
            return false;
    return true;
}

// Outlines stay at zero, so that one which the games never show is judged by its grade alone.
static void revive_feature(VariantModel *shared, int feature, Rng *rng)
{
    shared->point_bias[feature] = -0.02F;
    for (int view = NET_OWN; view <= NET_ENEMY; view++) {
        for (int grade = 0; grade < SHAPE_GRADES; grade++)
            shared->grades[view][grade][feature] = between(-0.15, 0.15, rng);
        shared->policy_bias[view * NET_WIDTH + feature] = between(-0.1, 0.1, rng);
    }
}

static void revive_unit(VariantModel *shared, int unit, Rng *rng)
{
    for (int lane = 0; lane < NET_LANES; lane++)
        shared->hidden[lane][unit] = between(-0.2, 0.2, rng);
    shared->hidden_bias[unit] = between(0.2, 0.6, rng);
    shared->value[0][unit] = between(-0.02, 0.02, rng);
}

static void revive_second_unit(VariantModel *shared, int unit, Rng *rng)
{
    for (int input = 0; input < NET_HIDDEN; input++)
        shared->second[input][unit] = between(-0.25, 0.25, rng);
    shared->second_bias[unit] = 0.2F;
    shared->value[1][unit] = between(-0.1, 0.1, rng);
}

void model_revive(Model *model, Rng *rng)
{
    VariantModel *shared = &model->shared;
    for (int feature = 0; feature < NET_WIDTH; feature++)
        if (is_blank(shared->hidden[feature], NET_HIDDEN) &&
            is_blank(shared->hidden[NET_WIDTH + feature], NET_HIDDEN))
            revive_feature(shared, feature, rng);
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        if (shared->value[0][unit] == 0 && is_blank(shared->policy[unit], NET_LANES))
            revive_unit(shared, unit, rng);
        if (shared->value[1][unit] == 0)
            revive_second_unit(shared, unit, rng);
    }
}

static float unit_of_variant_weight(int index)
{
    bool is_grade = index < (int)(offsetof(VariantModel, point_bias) / sizeof(float));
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
