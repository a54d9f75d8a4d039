#include "engine/xiangqi/net.h"

#include <string.h>

#include "engine/common/cpu.h"

_Static_assert(2LL * NET_WIDTH * NET_HIDDEN_ONE * NET_HIDDEN_ONE * NET_OUTPUT_LIMIT <= INT32_MAX,
               "the output sum fits 32 bits");

const NetFormat NET_FORMAT = {.kind = "xiangqi", .layout_version = 1, .bytes = sizeof(Net)};

static const int16_t *row_for(const Net *net, Colour viewer, int slot)
{
    static const int16_t EMPTY[NET_WIDTH];
    if (slot == NO_SLOT)
        return EMPTY;
    return net->placement[viewer == RED ? slot : geometry.slot_flipped[slot]];
}

static void add_row(int16_t *restrict sum, const int16_t *restrict row, int width)
{
    for (int i = 0; i < width; i++)
        sum[i] = (int16_t)(sum[i] + row[i]);
}

void net_accumulate(const Net *net, const Board *board, Accumulator *accumulator)
{
    memcpy(accumulator->hidden[RED], net->bias, sizeof net->bias);
    memcpy(accumulator->hidden[BLACK], net->bias, sizeof net->bias);
    accumulator->value = 0;
    for (Bitboard pieces = board->by_colour[RED] | board->by_colour[BLACK]; bits_any(pieces);) {
        int point = bits_pop(&pieces);
        int slot = geometry.slot[board->at[point]][point];
        accumulator->value += net->placement_value[slot];
        for (Colour viewer = RED; viewer <= BLACK; viewer++)
            add_row(accumulator->hidden[viewer], row_for(net, viewer, slot), NET_WIDTH);
    }
}

static void update(const Net *net, const Accumulator *restrict before, SlotChange change,
                   Accumulator *restrict after)
{
    for (Colour viewer = RED; viewer <= BLACK; viewer++) {
        const int16_t *from = row_for(net, viewer, change.from);
        const int16_t *to = row_for(net, viewer, change.to);
        const int16_t *captured = row_for(net, viewer, change.captured);
        for (int i = 0; i < NET_WIDTH; i++)
            after->hidden[viewer][i] =
                (int16_t)(before->hidden[viewer][i] + to[i] - from[i] - captured[i]);
    }
    after->value = net_value_after(net, before->value, change);
}

static int32_t weigh(const int16_t *hidden, const int16_t *weights)
{
    int32_t sum = 0;
    for (int i = 0; i < NET_WIDTH; i++) {
        int16_t active = (int16_t)int_clamp(hidden[i], 0, NET_HIDDEN_ONE);
        sum += (int16_t)(active * weights[i]) * active;
    }
    return sum;
}

static int score(const Net *net, const Accumulator *accumulator, const Board *board)
{
    Activity activity[2];
    activity_find(board, activity);
    Accumulator sum = *accumulator;
    int32_t value = 0;
    for (Colour owner = RED; owner <= BLACK; owner++)
        for (int i = 0; i < activity[owner].count; i++) {
            int feature = activity[owner].features[i];
            value += net->activity_value[owner != board->turn][feature];
            for (Colour viewer = RED; viewer <= BLACK; viewer++)
                add_row(sum.hidden[viewer], net->activity[feature][viewer != owner],
                        NET_ACTIVITY_WIDTH);
        }

    int32_t output = 0;
    for (Colour viewer = RED; viewer <= BLACK; viewer++)
        output += weigh(sum.hidden[viewer], net->output[net_phase(board)][viewer != board->turn]);
    return net_finish(net, accumulator, board, output, value);
}

const NetKernels NET_PORTABLE = {update, score};

const NetKernels *net_best_kernels(void)
{
#if CPU_X86
    if (cpu_has_avx2())
        return &NET_AVX2;
#endif
    return &NET_PORTABLE;
}
