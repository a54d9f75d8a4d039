#include "engine/gomoku/kernels.h"

// Sums of products are unsigned, so that they wrap as the vector instructions do.

static int16_t clip(int16_t feature)
{
    return (int16_t)clamp_int(feature, 0, FEATURE_MAX);
}

static void update(const FeatureChange *changes, int count, FeatureChange taken, Features *points,
                   Totals *totals)
{
    int16_t gain[NET_LANES];
    for (int lane = 0; lane < NET_LANES; lane++) {
        gain[lane] = (int16_t)-clip(taken.point->lanes[lane]);
        taken.block->lanes[lane] = (int16_t)(taken.block->lanes[lane] + gain[lane]);
    }
    for (int i = 0; i < count; i++) {
        FeatureChange change = changes[i];
        Features point;
        Features block = *change.block;
        for (int lane = 0; lane < NET_LANES; lane++) {
            int16_t old = change.point->lanes[lane];
            point.lanes[lane] =
                (int16_t)(old + change.added->lanes[lane] - change.removed->lanes[lane]);
            int16_t difference = (int16_t)(clip(point.lanes[lane]) - clip(old));
            gain[lane] = (int16_t)(gain[lane] + difference);
            block.lanes[lane] = (int16_t)(block.lanes[lane] + difference);
        }
        points[i] = point;
        *change.block = block;
    }
    for (int lane = 0; lane < NET_LANES; lane++)
        totals->lanes[lane] += gain[lane];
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

static void activate(const uint32_t *sums, int shift, Hidden *layer)
{
    for (int unit = 0; unit < NET_HIDDEN; unit++)
        layer->units[unit] = (int16_t)clamp_int((int32_t)sums[unit] >> shift, 0, INT16_MAX);
}

static void measure_crowding(const Features *blocks, int across, int16_t *crowding)
{
    int32_t sums[NET_LANES] = {0};
    for (int y = 0; y + 1 < across; y++)
        for (int x = 0; x + 1 < across; x++) {
            const Features *top = &blocks[y * across + x];
            const Features *bottom = top + across;
            for (int lane = 0; lane < NET_LANES; lane++) {
                int16_t window = (int16_t)(top[0].lanes[lane] + top[1].lanes[lane] +
                                           bottom[0].lanes[lane] + bottom[1].lanes[lane]);
                sums[lane] += (window * window + (1 << (CROWDING_SHIFT - 1))) >> CROWDING_SHIFT;
            }
        }
    for (int lane = 0; lane < NET_LANES; lane++)
        crowding[lane] = (int16_t)min_int(sums[lane], INT16_MAX);
}

static void hidden_layer(const NetHead *head, const Totals *totals, int blocks_across,
                         Hidden *hidden)
{
    int16_t inputs[NET_INPUTS];
    for (int lane = 0; lane < NET_LANES; lane++)
        inputs[lane] = (int16_t)min_int(totals->lanes[lane] >> TOTAL_SHIFT, INT16_MAX);
    measure_crowding(totals->blocks, blocks_across, inputs + NET_LANES);
    uint32_t sums[NET_HIDDEN];
    dense(inputs, NET_INPUTS, (const int16_t *)head->hidden, head->hidden_bias, NET_HIDDEN, sums);
    activate(sums, HIDDEN_SHIFT, hidden);
}

static void second_layer(const NetHead *head, const Hidden *hidden, Hidden *second)
{
    uint32_t sums[NET_HIDDEN];
    dense(hidden->units, NET_HIDDEN, (const int16_t *)head->second, head->second_bias, NET_HIDDEN,
          sums);
    activate(sums, SECOND_SHIFT, second);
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

const Kernels PORTABLE_KERNELS = {update, hidden_layer, second_layer, policy};
