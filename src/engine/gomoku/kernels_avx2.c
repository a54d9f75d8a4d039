#include "engine/common/cpu.h"
#include "engine/gomoku/kernels.h"

#if CPU_X86
#include <immintrin.h>
#include <string.h>

enum { SHORTS = 16, INTS = 8, VECTORS = NET_LANES / SHORTS, DENSE_BLOCK = 32 };

#define UNROLLED _Pragma("GCC unroll 8")

CPU_AVX2 static inline __m256i load(const void *address)
{
    return _mm256_loadu_si256(address);
}

CPU_AVX2 static inline void store(void *address, __m256i vector)
{
    _mm256_storeu_si256(address, vector);
}

CPU_AVX2 static inline __m256i clip(__m256i features)
{
    return _mm256_min_epi16(_mm256_max_epi16(features, _mm256_setzero_si256()),
                            _mm256_set1_epi16(FEATURE_MAX));
}

// Shifts two vectors of 32-bit values and packs them, in order, into one of saturated 16-bit
// values.
CPU_AVX2 static inline __m256i narrow(__m256i low, __m256i high, int shift)
{
    __m256i packed =
        _mm256_packs_epi32(_mm256_srai_epi32(low, shift), _mm256_srai_epi32(high, shift));
    return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

CPU_AVX2 static inline void add_to(int16_t *lanes, __m256i difference)
{
    store(lanes, _mm256_add_epi16(load(lanes), difference));
}

CPU_AVX2 static void update(const FeatureChange *changes, int count, FeatureChange taken,
                            Features *points, Totals *totals)
{
    __m256i gain[VECTORS];
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        gain[v] =
            _mm256_sub_epi16(_mm256_setzero_si256(), clip(load(&taken.point->lanes[v * SHORTS])));
        add_to(&taken.block->lanes[v * SHORTS], gain[v]);
    }
    for (int i = 0; i < count; i++) {
        FeatureChange change = changes[i];
        UNROLLED
        for (int v = 0; v < VECTORS; v++) {
            __m256i old = load(&change.point->lanes[v * SHORTS]);
            __m256i now = _mm256_add_epi16(old, load(&change.added->lanes[v * SHORTS]));
            now = _mm256_sub_epi16(now, load(&change.removed->lanes[v * SHORTS]));
            store(&points[i].lanes[v * SHORTS], now);
            __m256i difference = _mm256_sub_epi16(clip(now), clip(old));
            gain[v] = _mm256_add_epi16(gain[v], difference);
            add_to(&change.block->lanes[v * SHORTS], difference);
        }
    }
    UNROLLED
    for (int v = 0; v < 2 * VECTORS; v++) {
        __m128i half =
            v % 2 ? _mm256_extracti128_si256(gain[v / 2], 1) : _mm256_castsi256_si128(gain[v / 2]);
        int32_t *lanes = &totals->lanes[v * INTS];
        store(lanes, _mm256_add_epi32(load(lanes), _mm256_cvtepi16_epi32(half)));
    }
}

// Computes DENSE_BLOCK of a layer's `output_count` outputs, narrowed to two vectors.
CPU_AVX2 static inline void dense(const int16_t *inputs, int input_count, const int16_t *weights,
                                  const int32_t *bias, int output_count, int shift, __m256i *out)
{
    __m256i sums[DENSE_BLOCK / INTS];
    UNROLLED
    for (int v = 0; v < DENSE_BLOCK / INTS; v++)
        sums[v] = load(&bias[v * INTS]);
#pragma GCC unroll 4
    for (int input = 0; input < input_count; input += 2, weights += 2 * output_count) {
        int32_t pair;
        memcpy(&pair, &inputs[input], sizeof pair);
        __m256i both = _mm256_set1_epi32(pair);
        UNROLLED
        for (int v = 0; v < DENSE_BLOCK / INTS; v++)
            sums[v] =
                _mm256_add_epi32(sums[v], _mm256_madd_epi16(both, load(&weights[v * SHORTS])));
    }
    out[0] = narrow(sums[0], sums[1], shift);
    out[1] = narrow(sums[2], sums[3], shift);
}

CPU_AVX2 static inline void layer(const int16_t *inputs, int input_count, const int16_t *weights,
                                  const int32_t *bias, int shift, Hidden *result)
{
    for (int unit = 0; unit < NET_HIDDEN; unit += DENSE_BLOCK) {
        __m256i out[2];
        dense(inputs, input_count, weights + 2 * unit, &bias[unit], NET_HIDDEN, shift, out);
        for (int v = 0; v < 2; v++)
            store(&result->units[unit + v * SHORTS],
                  _mm256_max_epi16(out[v], _mm256_setzero_si256()));
    }
}

CPU_AVX2 static inline __m256i column(const Features *top, int across, int v)
{
    return _mm256_add_epi16(load(&top->lanes[v * SHORTS]), load(&top[across].lanes[v * SHORTS]));
}

CPU_AVX2 static inline void measure_crowding(const Features *blocks, int across, int16_t *crowding)
{
    __m256i sums[VECTORS] = {0};
    for (int y = 0; y + 1 < across; y++, blocks += across) {
        __m256i left[VECTORS];
        UNROLLED
        for (int v = 0; v < VECTORS; v++)
            left[v] = column(blocks, across, v);
        for (int x = 1; x < across; x++) {
            UNROLLED
            for (int v = 0; v < VECTORS; v++) {
                __m256i right = column(&blocks[x], across, v);
                __m256i window = _mm256_add_epi16(left[v], right);
                sums[v] = _mm256_adds_epi16(sums[v], _mm256_mulhrs_epi16(window, window));
                left[v] = right;
            }
        }
    }
    UNROLLED
    for (int v = 0; v < VECTORS; v++)
        store(&crowding[v * SHORTS], sums[v]);
}

CPU_AVX2 static void hidden_layer(const NetHead *head, const Totals *totals, int blocks_across,
                                  Hidden *hidden)
{
    int16_t inputs[NET_INPUTS];
    UNROLLED
    for (int v = 0; v < VECTORS; v++) {
        const int32_t *lanes = &totals->lanes[v * SHORTS];
        store(&inputs[v * SHORTS], narrow(load(lanes), load(lanes + INTS), TOTAL_SHIFT));
    }
    measure_crowding(totals->blocks, blocks_across, inputs + NET_LANES);
    layer(inputs, NET_INPUTS, (const int16_t *)head->hidden, head->hidden_bias, HIDDEN_SHIFT,
          hidden);
}

CPU_AVX2 static void second_layer(const NetHead *head, const Hidden *hidden, Hidden *second)
{
    layer(hidden->units, NET_HIDDEN, (const int16_t *)head->second, head->second_bias, SECOND_SHIFT,
          second);
}

CPU_AVX2 static void policy(const NetHead *head, const Hidden *hidden, const Features *pool,
                            const uint16_t *slots, int count, int32_t *logits)
{
    __m256i weights[VECTORS];
    UNROLLED
    for (int lane = 0; lane < NET_LANES; lane += DENSE_BLOCK)
        dense(hidden->units, NET_HIDDEN, (const int16_t *)head->policy + 2 * lane,
              &head->policy_bias[lane], NET_LANES, POLICY_WEIGHT_SHIFT, &weights[lane / SHORTS]);
    for (int first = 0; first < count; first += POLICY_BATCH) {
        __m256i sums[POLICY_BATCH];
        UNROLLED
        for (int i = 0; i < POLICY_BATCH; i++) {
            const int16_t *lanes = pool[slots[first + i]].lanes;
            sums[i] = _mm256_setzero_si256();
            UNROLLED
            for (int v = 0; v < VECTORS; v++)
                sums[i] = _mm256_add_epi32(
                    sums[i], _mm256_madd_epi16(clip(load(&lanes[v * SHORTS])), weights[v]));
        }
        __m256i halves = _mm256_hadd_epi32(_mm256_hadd_epi32(sums[0], sums[1]),
                                           _mm256_hadd_epi32(sums[2], sums[3]));
        __m128i total =
            _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
        _mm_storeu_si128((void *)&logits[first], _mm_srai_epi32(total, LOGIT_SHIFT));
    }
}
#endif

const Kernels *kernels_avx2(void)
{
#if CPU_X86
    static const Kernels kernels = {update, hidden_layer, second_layer, policy};
    if (cpu_has_avx2())
        return &kernels;
#endif
    return NULL;
}
