#include "engine/gomoku/kernels.h"

// Sums of products are unsigned, so that they wrap as the vector instructions do.

static int16_t clip(int16_t feature)
{
    return (int16_t)clamp_int(feature, 0, FEATURE_MAX);
}

static void update(const FeatureChange *changes, int count, const Features *taken, Features *points,
                   const Totals *before, Totals *after)
{
    int16_t gain[NET_LANES];
    for (int lane = 0; lane < NET_LANES; lane++)
        gain[lane] = (int16_t)-clip(taken->lanes[lane]);
    for (int i = 0; i < count; i++) {
        FeatureChange change = changes[i];
        Features point;
        for (int lane = 0; lane < NET_LANES; lane++) {
            int16_t old = change.point->lanes[lane];
            point.lanes[lane] =
                (int16_t)(old + change.added->lanes[lane] - change.removed->lanes[lane]);
            gain[lane] = (int16_t)(gain[lane] + clip(point.lanes[lane]) - clip(old));
        }
        points[i] = point;
    }
    for (int lane = 0; lane < NET_LANES; lane++)
        after->lanes[lane] = before->lanes[lane] + gain[lane];
}

static void dense(const int16_t *inputs, int input_count, const int16_t *weights,
                  const int32_t *bias, int output_count, uint32_t *restrict sums)
{
    for (int output = 0; output < output_count; output++)
        sums[output] = (uint32_t)bias[output];
    for (int input = 0; input < input_count; input += 2, weights += 2 * output_count)
        for (int output = 0; output < output_count; output++)
            sums[output] += (uint32_t)(inputs[input] * weights[2 * output]) +
                            (uint32_t)(inputs[input + 1] * weights[2 * output + 1]);
}

static void hidden_layer(const NetHead *head, const Totals *totals, Hidden *hidden)
{
    int16_t inputs[NET_LANES];
    for (int lane = 0; lane < NET_LANES; lane++)
        inputs[lane] = (int16_t)min_int(totals->lanes[lane] >> TOTAL_SHIFT, INT16_MAX);
    uint32_t sums[NET_HIDDEN];
    dense(inputs, NET_LANES, (const int16_t *)head->hidden, head->hidden_bias, NET_HIDDEN, sums);
    for (int unit = 0; unit < NET_HIDDEN; unit++)
        hidden->units[unit] = (int16_t)clamp_int((int32_t)sums[unit] >> HIDDEN_SHIFT, 0, INT16_MAX);
}

static void policy(const NetHead *head, const Hidden *hidden, const Features *pool,
                   const uint16_t *slots, int count, int32_t *logits)
{
    uint32_t sums[NET_LANES];
    dense(hidden->units, NET_HIDDEN, (const int16_t *)head->policy, head->policy_bias, NET_LANES,
          sums);
    int16_t weights[NET_LANES];
    for (int lane = 0; lane < NET_LANES; lane++)
        weights[lane] =
            (int16_t)clamp_int((int32_t)sums[lane] >> POLICY_WEIGHT_SHIFT, INT16_MIN, INT16_MAX);
    for (int i = 0; i < count; i++) {
        int32_t sum = 0;
        for (int lane = 0; lane < NET_LANES; lane++)
            sum += clip(pool[slots[i]].lanes[lane]) * weights[lane];
        logits[i] = sum >> LOGIT_SHIFT;
    }
}

const Kernels PORTABLE_KERNELS = {update, hidden_layer, policy};
