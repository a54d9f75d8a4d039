// Sums of floats, written for the compiler to vectorise without reordering any of them.
#pragma once

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define VECTORISED
#endif

static inline void add_scaled(float *restrict sum, const float *restrict values, float scale,
                              int count)
{
    for (int i = 0; i < count; i++)
        sum[i] += scale * values[i];
}

static inline float dot(const float *a, const float *b, int count)
{
    enum { STRIPES = 8 };
    typedef float Stripes
        __attribute__((vector_size(STRIPES * sizeof(float)), aligned(4), may_alias));
    Stripes sums = {0};
    for (int i = 0; i < count; i += STRIPES)
        sums += *(const Stripes *)&a[i] * *(const Stripes *)&b[i];
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
           ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}
