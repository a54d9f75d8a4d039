#include "gomoku/head.h"

#include <string.h>

#include "gomoku/floats.h"

// `weights` has a row of `width` for each input.
static inline void layer_forward(const float *inputs, int input_count, const float *weights,
                                 const float *bias, int width, float *outputs)
{
    float sums[NET_LANES];
    memcpy(sums, bias, width * sizeof *sums);
    for (int input = 0; input < input_count; input++, weights += width)
        add_scaled(sums, weights, inputs[input], width);
    memcpy(outputs, sums, width * sizeof *sums);
}

static inline void layer_backward(const float *inputs, int input_count, const float *weights,
                                  const float *output_slopes, int width, float *gradient,
                                  float *input_slopes)
{
    for (int input = 0; input < input_count; input++, weights += width, gradient += width) {
        add_scaled(gradient, output_slopes, inputs[input], width);
        input_slopes[input] += dot(weights, output_slopes, width);
    }
}

static inline void keep_where_positive(float *values, const float *units)
{
    for (int unit = 0; unit < NET_HIDDEN; unit++)
        values[unit] = units[unit] > 0 ? values[unit] : 0;
}

VECTORISED void head_forward(const VariantModel *weights, Head *head)
{
    layer_forward(head->inputs, NET_INPUTS, (const float *)weights->hidden, weights->hidden_bias,
                  NET_HIDDEN, head->hidden);
    keep_where_positive(head->hidden, head->hidden);
    layer_forward(head->hidden, NET_HIDDEN, (const float *)weights->second, weights->second_bias,
                  NET_HIDDEN, head->second);
    keep_where_positive(head->second, head->second);
    layer_forward(head->hidden, NET_HIDDEN, (const float *)weights->policy, weights->policy_bias,
                  NET_LANES, head->policy_weights);
    head->value = weights->value_bias + dot(weights->value[0], head->hidden, NET_HIDDEN) +
                  dot(weights->value[1], head->second, NET_HIDDEN);
}

VECTORISED void head_backward(const VariantModel *weights, const Head *head, HeadSlopes *slopes,
                              VariantModel *gradient)
{
    gradient->value_bias += slopes->value;
    add_scaled(gradient->value[0], head->hidden, slopes->value, NET_HIDDEN);
    add_scaled(gradient->value[1], head->second, slopes->value, NET_HIDDEN);
    float hidden[NET_HIDDEN] = {0};
    float second[NET_HIDDEN] = {0};
    add_scaled(hidden, weights->value[0], slopes->value, NET_HIDDEN);
    add_scaled(second, weights->value[1], slopes->value, NET_HIDDEN);

    keep_where_positive(second, head->second);
    add_scaled(gradient->second_bias, second, 1, NET_HIDDEN);
    layer_backward(head->hidden, NET_HIDDEN, (const float *)weights->second, second, NET_HIDDEN,
                   (float *)gradient->second, hidden);
    add_scaled(gradient->policy_bias, slopes->policy_weights, 1, NET_LANES);
    layer_backward(head->hidden, NET_HIDDEN, (const float *)weights->policy, slopes->policy_weights,
                   NET_LANES, (float *)gradient->policy, hidden);

    keep_where_positive(hidden, head->hidden);
    add_scaled(gradient->hidden_bias, hidden, 1, NET_HIDDEN);
    memset(slopes->inputs, 0, sizeof slopes->inputs);
    layer_backward(head->inputs, NET_INPUTS, (const float *)weights->hidden, hidden, NET_HIDDEN,
                   (float *)gradient->hidden, slopes->inputs);
}
