#include "xiangqi/model.h"

#include <math.h>
#include <string.h>

#include "engine/common/cpu.h"

#if CPU_X86 && defined(__GLIBC__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

// Sums run lane by lane in a fixed order, so every processor trains the same net.
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t LaneMask __attribute__((vector_size(32)));
enum { LANES = 8, VECTORS = NET_WIDTH / LANES, ACTIVITY_VECTORS = NET_ACTIVITY_WIDTH / LANES };

#define UNROLLED _Pragma("GCC unroll 16")
#define LINEAR_SCALE ((float)NET_LINEAR_ONE * SCORE_PER_LOGIT)
#define FIELD(name, scale)                                                                         \
    {                                                                                              \
        offsetof(Model, name), offsetof(Net, name), sizeof((Net *)0)->name / 2, scale              \
    }

static const struct {
    size_t in_model, in_net, count;
    float scale;
} FIELDS[] = {
    FIELD(placement, NET_HIDDEN_ONE),     FIELD(activity, NET_HIDDEN_ONE),
    FIELD(bias, NET_HIDDEN_ONE),          FIELD(output, NET_OUTPUT_ONE),
    FIELD(placement_value, LINEAR_SCALE), FIELD(activity_value, LINEAR_SCALE),
    FIELD(tempo, LINEAR_SCALE),
};

static float noise(Rng *rng, float size)
{
    return size * (float)(2 * rng_unit(rng) - 1);
}

static void revive_unit(Model *model, int unit, Rng *rng)
{
    for (int phase = 0; phase < NET_PHASES; phase++)
        if (model->output[phase][OWN][unit] != 0 || model->output[phase][OPPOSING][unit] != 0)
            return;
    model->bias[unit] = 0.2F;
    for (int slot = 0; slot < SLOTS; slot++)
        model->placement[slot][unit] = noise(rng, 0.05F);
    for (Relation relation = OWN; relation <= OPPOSING; relation++) {
        float weight = noise(rng, 0.15F);
        for (int phase = 0; phase < NET_PHASES; phase++)
            model->output[phase][relation][unit] = weight;
    }
}

void model_from_net(Model *model, const Net *net, Rng *rng)
{
    for (size_t field = 0; field < COUNT_OF(FIELDS); field++) {
        float *to = (float *)((char *)model + FIELDS[field].in_model);
        const int16_t *from = (const int16_t *)((const char *)net + FIELDS[field].in_net);
        for (size_t i = 0; i < FIELDS[field].count; i++)
            to[i] = (float)from[i] / FIELDS[field].scale;
    }
    // The net holds the difference between a slot's value and its flipped twin's.
    for (int slot = 0; slot < SLOTS; slot++)
        model->placement_value[slot] /= 2;
    for (int unit = 0; rng && unit < NET_WIDTH; unit++)
        revive_unit(model, unit, rng);
}

static int16_t quantise(float value, int limit)
{
    return (int16_t)int_clamp((int)lroundf(value), -limit, limit);
}

void model_to_net(const Model *model, Net *net)
{
    for (size_t field = 0; field < COUNT_OF(FIELDS); field++) {
        const float *from = (const float *)((const char *)model + FIELDS[field].in_model);
        int16_t *to = (int16_t *)((char *)net + FIELDS[field].in_net);
        int limit = FIELDS[field].in_net == offsetof(Net, output) ? NET_OUTPUT_LIMIT : INT16_MAX;
        for (size_t i = 0; i < FIELDS[field].count; i++)
            to[i] = quantise(from[i] * FIELDS[field].scale, limit);
    }
    const float *values = model->placement_value;
    for (int slot = 0; slot < SLOTS; slot++)
        net->placement_value[slot] = quantise(
            (values[slot] - values[geometry.slot_flipped[slot]]) * LINEAR_SCALE, INT16_MAX);
}

// One side's view of a sample on its way through the net.
typedef struct {
    uint16_t slots[32];
    Lanes active[VECTORS];
} Pass;

ALWAYS_INLINE void add_to_sum(Lanes *sum, const float *row, int vectors)
{
    UNROLLED
    for (int i = 0; i < vectors; i++)
        sum[i] += ((const Lanes *)row)[i];
}

ALWAYS_INLINE void add_to_row(float *row, const Lanes *change, int vectors)
{
    UNROLLED
    for (int i = 0; i < vectors; i++)
        ((Lanes *)row)[i] += change[i];
}

ALWAYS_INLINE float forward(const Model *model, const Sample *sample, Relation viewer, Pass *pass)
{
    Lanes sum[VECTORS] = {0};
    float linear = 0;
    add_to_sum(sum, model->bias, VECTORS);
    for (int i = 0; i < sample->slot_count; i++) {
        add_to_sum(sum, model->placement[pass->slots[i]], VECTORS);
        linear += model->placement_value[pass->slots[i]];
    }
    linear = viewer == OWN ? linear : -linear;
    for (Relation owner = OWN; owner <= OPPOSING; owner++)
        for (int i = 0; i < sample->activity[owner].count; i++)
            add_to_sum(sum, model->activity[sample->activity[owner].features[i]][owner != viewer],
                       ACTIVITY_VECTORS);
    for (int i = 0; i < sample->activity[viewer].count; i++)
        linear += model->activity_value[viewer][sample->activity[viewer].features[i]];

    const Lanes *weights = (const Lanes *)model->output[sample->phase][viewer];
    const Lanes one = {1, 1, 1, 1, 1, 1, 1, 1};
    Lanes output = {0};
    UNROLLED
    for (int i = 0; i < VECTORS; i++) {
        LaneMask full = sum[i] >= 1;
        Lanes active = (Lanes)(((LaneMask)sum[i] & (sum[i] > 0) & ~full) | ((LaneMask)one & full));
        pass->active[i] = active;
        output += active * active * weights[i];
    }
    for (int lane = 0; lane < LANES; lane++)
        linear += output[lane];
    return linear;
}

ALWAYS_INLINE void backward(const Model *model, const Sample *sample, Relation viewer,
                            const Pass *pass, float slope, Model *gradient)
{
    const Lanes *weights = (const Lanes *)model->output[sample->phase][viewer];
    Lanes change[VECTORS];
    UNROLLED
    for (int i = 0; i < VECTORS; i++) {
        Lanes active = pass->active[i];
        ((Lanes *)gradient->output[sample->phase][viewer])[i] += slope * active * active;
        change[i] = (Lanes)((LaneMask)(2 * slope * active * weights[i]) & (active < 1));
    }
    add_to_row(gradient->bias, change, VECTORS);
    for (int i = 0; i < sample->slot_count; i++) {
        add_to_row(gradient->placement[pass->slots[i]], change, VECTORS);
        gradient->placement_value[pass->slots[i]] += viewer == OWN ? slope : -slope;
    }
    for (Relation owner = OWN; owner <= OPPOSING; owner++)
        for (int i = 0; i < sample->activity[owner].count; i++)
            add_to_row(gradient->activity[sample->activity[owner].features[i]][owner != viewer],
                       change, ACTIVITY_VECTORS);
    for (int i = 0; i < sample->activity[viewer].count; i++)
        gradient->activity_value[viewer][sample->activity[viewer].features[i]] += slope;
}

ALWAYS_INLINE float predict(const Model *model, const Sample *sample, bool mirrored, Pass passes[2])
{
    for (int i = 0; i < sample->slot_count; i++) {
        uint16_t slot = mirrored ? geometry.slot_mirrored[sample->slots[i]] : sample->slots[i];
        passes[OWN].slots[i] = slot;
        passes[OPPOSING].slots[i] = geometry.slot_flipped[slot];
    }
    return model->tempo[sample->phase] + forward(model, sample, OWN, &passes[OWN]) +
           forward(model, sample, OPPOSING, &passes[OPPOSING]);
}

VECTORISED static float run(const Model *model, const Sample *sample, bool mirrored,
                            Model *gradient)
{
    Pass passes[2];
    float logit = predict(model, sample, mirrored, passes);
    if (!gradient)
        return logit;
    float expected = 1 / (1 + expf(-logit));
    float error = expected - sample->target;
    float slope = 2 * error * expected * (1 - expected);
    gradient->tempo[sample->phase] += slope;
    backward(model, sample, OWN, &passes[OWN], slope, gradient);
    backward(model, sample, OPPOSING, &passes[OPPOSING], slope, gradient);
    return error * error;
}

float model_predict(const Model *model, const Sample *sample)
{
    return run(model, sample, false, NULL);
}

float model_learn(const Model *model, const Sample *sample, bool mirrored, Model *gradient)
{
    return run(model, sample, mirrored, gradient);
}
