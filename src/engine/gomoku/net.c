#include "engine/gomoku/net.h"

#include <string.h>

#include "base/mem.h"
#include "engine/gomoku/aligned.h"

const NetFormat NET_FORMAT = {"gomoku", 2, sizeof(NetWeights)};

int net_outline(const LineTable *table, Line line, Colour colour)
{
    return unordered_pair_index(table->rays[line_behind(line)][colour] % RAY_CODES,
                                table->rays[line_ahead(line)][colour] % RAY_CODES);
}

static void embed(const NetWeights *weights, const LineTable *table, Line line, Colour colour,
                  int16_t *restrict lanes)
{
    enum { DIVISOR = NET_ONE_STORED / NET_ONE };
    Colour enemy = other_colour(colour);
    const VariantWeights *variant = &weights->variants[variant_of(table->rule, colour)];
    const int16_t *parts[] = {
        weights->outlines[NET_OWN][net_outline(table, line, colour)],
        weights->outlines[NET_ENEMY][net_outline(table, line, enemy)],
        variant->grades[NET_OWN][line_shape(table, line, colour)->grade],
        variant->grades[NET_ENEMY][line_shape(table, line, enemy)->grade],
    };
    for (int i = 0; i < NET_WIDTH; i++) {
        int sum = parts[0][i] + parts[1][i] + parts[2][i] + parts[3][i];
        lanes[i] = (int16_t)((sum + (sum < 0 ? -DIVISOR : DIVISOR) / 2) / DIVISOR);
    }
}

static void prepare_head(NetHead *head, const VariantWeights *weights, Colour to_move)
{
    for (int lane = 0; lane < NET_LANES; lane++) {
        int stored = (lane + (int)to_move * NET_WIDTH) % NET_LANES;
        for (int unit = 0; unit < NET_HIDDEN; unit++) {
            for (int first = 0; first < NET_INPUTS; first += NET_LANES)
                head->hidden[(first + lane) / 2][unit][lane % 2] =
                    weights->hidden[first + stored][unit];
            head->policy[unit / 2][lane][unit % 2] = weights->policy[unit][stored];
        }
        head->policy_bias[lane] = weights->policy_bias[stored] * NET_ONE;
    }
    for (int unit = 0; unit < NET_HIDDEN; unit++) {
        head->hidden_bias[unit] = weights->hidden_bias[unit] * NET_ONE_TOTAL;
        head->second_bias[unit] = weights->second_bias[unit] * NET_ONE;
        for (int input = 0; input < NET_HIDDEN; input++)
            head->second[input / 2][unit][input % 2] = weights->second[input][unit];
    }
    memcpy(head->value, weights->value, sizeof head->value);
    head->value_bias = weights->value_bias * NET_ONE;
    for (int age = 0; age < NET_RECENT_STONES; age++)
        for (int dy = -STRIDE; dy < STRIDE; dy++)
            for (int dx = -STRIDE; dx < STRIDE; dx++)
                head->offsets[age][NET_OFFSET_CENTRE + dy * NET_OFFSET_SPAN + dx] =
                    weights->offsets[age][net_offset_index(dx, dy)] * NET_ONE / NET_ONE_WEIGHT;
}

Net *net_new(const NetWeights *weights, const LineTable *table)
{
    Net *net = mem_alloc(1, sizeof *net);
    net->embeddings = aligned_calloc(PATTERN_COUNT * sizeof(Features), &net->block);
    if (!net->embeddings)
        abort();
    for (int behind = 0; behind < VIEW_COUNT; behind++)
        for (int ahead = 0; ahead <= behind; ahead++) {
            Line line = line_of_views(behind, ahead);
            int pattern = table->patterns[line];
            for (int colour = BLACK; colour <= WHITE && pattern != PATTERN_BARE; colour++)
                embed(weights, table, line, colour,
                      &net->embeddings[pattern].lanes[colour * NET_WIDTH]);
        }
    for (int colour = BLACK; colour <= WHITE; colour++) {
        const VariantWeights *variant = &weights->variants[variant_of(table->rule, colour)];
        prepare_head(&net->heads[colour], variant, colour);
        for (int i = 0; i < NET_WIDTH; i++)
            net->bare.lanes[colour * NET_WIDTH + i] =
                (int16_t)min_int(variant->point_bias[i] * NET_ONE / NET_ONE_WEIGHT, 0);
    }
    return net;
}

void net_free(Net *net)
{
    if (net)
        free(net->block);
    free(net);
}
