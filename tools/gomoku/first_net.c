#include "gomoku/first_net.h"

#include <string.h>

// Each step towards a five is worth about twice the one before.
static const float WORTH[SHAPE_KINDS] = {
    [SHAPE_TWO] = 0.06F,  [SHAPE_OPEN_TWO] = 0.16F, [SHAPE_THREE] = 0.2F, [SHAPE_OPEN_THREE] = 0.5F,
    [SHAPE_FOUR] = 0.45F, [SHAPE_OPEN_FOUR] = 1.2F, [SHAPE_FIVE] = 2.0F,
};

enum { OWN = 0, ENEMY = NET_WIDTH, AHEAD = 0, BEHIND = 1 };

static int16_t weight(float value)
{
    return (int16_t)(value * NET_ONE_WEIGHT);
}

void first_net_fill(NetWeights *weights)
{
    memset(weights, 0, sizeof *weights);
    for (int index = 0; index < VARIANT_COUNT; index++) {
        VariantWeights *variant = &weights->variants[index];
        for (int grade = 0; grade < SHAPE_GRADES; grade++)
            variant->grades[NET_OWN][grade][0] =
                (int16_t)(WORTH[grade / (SHAPE_MAX_WAYS + 1)] * NET_ONE_STORED);
        variant->hidden[OWN][AHEAD] = weight(2.4F);
        variant->hidden[ENEMY][AHEAD] = weight(-2.0F);
        variant->hidden[OWN][BEHIND] = weight(-2.4F);
        variant->hidden[ENEMY][BEHIND] = weight(2.0F);
        variant->value[0][AHEAD] = weight(2.0F);
        variant->value[0][BEHIND] = weight(-2.0F);
        variant->policy_bias[OWN] = weight(7.0F);
        variant->policy_bias[ENEMY] = weight(5.0F);
    }
}
