#include "engine/common/cpu.h"
#include "engine/xiangqi/net.h"

#if CPU_X86
#include <immintrin.h>

enum { LANES = 16, VECTORS = NET_WIDTH / LANES, ACTIVITY_VECTORS = NET_ACTIVITY_WIDTH / LANES };

// Unaligned, because allocators promise only 16 bytes. It costs nothing on aligned data.
CPU_AVX2 ALWAYS_INLINE __m256i load(const int16_t *row, int vector)
{
    return _mm256_loadu_si256((const __m256i *)row + vector);
}

CPU_AVX2 ALWAYS_INLINE void update_side(const Net *net, const int16_t *before, SlotChange change,
                                        bool captures, int16_t *after)
{
#pragma GCC unroll 16
    for (int i = 0; i < VECTORS; i++) {
        __m256i sum = _mm256_add_epi16(load(before, i), load(net->placement[change.to], i));
        sum = _mm256_sub_epi16(sum, load(net->placement[change.from], i));
        if (captures)
            sum = _mm256_sub_epi16(sum, load(net->placement[change.captured], i));
        _mm256_storeu_si256((__m256i *)after + i, sum);
    }
}

CPU_AVX2 static void update(const Net *net, const Accumulator *before, SlotChange change,
                            Accumulator *after)
{
    SlotChange flipped = {geometry.slot_flipped[change.from], geometry.slot_flipped[change.to], 0};
    if (change.captured == NO_SLOT) {
        update_side(net, before->hidden[RED], change, false, after->hidden[RED]);
        update_side(net, before->hidden[BLACK], flipped, false, after->hidden[BLACK]);
    } else {
        flipped.captured = geometry.slot_flipped[change.captured];
        update_side(net, before->hidden[RED], change, true, after->hidden[RED]);
        update_side(net, before->hidden[BLACK], flipped, true, after->hidden[BLACK]);
    }
    after->value = net_value_after(net, before->value, change);
}

CPU_AVX2 ALWAYS_INLINE int32_t add_activity(const Net *net, const Activity *activity,
                                            const int16_t *values, __m256i *owner, __m256i *other)
{
    int32_t value = 0;
    for (int n = 0; n < activity->count; n++) {
        int feature = activity->features[n];
        value += values[feature];
#pragma GCC unroll 16
        for (int i = 0; i < ACTIVITY_VECTORS; i++) {
            owner[i] = _mm256_add_epi16(owner[i], load(net->activity[feature][OWN], i));
            other[i] = _mm256_add_epi16(other[i], load(net->activity[feature][OPPOSING], i));
        }
    }
    return value;
}

CPU_AVX2 ALWAYS_INLINE __m256i weigh(const int16_t *hidden, const __m256i *activity,
                                     const int16_t *weights)
{
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 16
    for (int i = 0; i < VECTORS; i++) {
        __m256i active = load(hidden, i);
        if (i < ACTIVITY_VECTORS)
            active = _mm256_add_epi16(active, activity[i]);
        active = _mm256_max_epi16(active, _mm256_setzero_si256());
        active = _mm256_min_epi16(active, _mm256_set1_epi16(NET_HIDDEN_ONE));
        __m256i weighted = _mm256_mullo_epi16(active, load(weights, i));
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(weighted, active));
    }
    return sum;
}

CPU_AVX2 static int score(const Net *net, const Accumulator *accumulator, const Board *board)
{
    Activity activity[2];
    activity_find_avx2(board, activity);
    Colour us = board->turn;
    Colour them = colour_other(us);
    __m256i ours[ACTIVITY_VECTORS] = {0};
    __m256i theirs[ACTIVITY_VECTORS] = {0};
    int32_t value = add_activity(net, &activity[us], net->activity_value[OWN], ours, theirs);
    value += add_activity(net, &activity[them], net->activity_value[OPPOSING], theirs, ours);

    int phase = net_phase(board);
    __m256i sum =
        _mm256_add_epi32(weigh(accumulator->hidden[us], ours, net->output[phase][OWN]),
                         weigh(accumulator->hidden[them], theirs, net->output[phase][OPPOSING]));
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    int32_t output = _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
    return net_finish(net, accumulator, board, output, value);
}

const NetKernels NET_AVX2 = {update, score};
#endif
