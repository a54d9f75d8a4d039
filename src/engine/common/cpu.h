// Chooses vector kernels at run time, so that one binary serves every processor.
#pragma once

#include <stdbool.h>

// Put AVX2 kernels inside `#if CPU_X86`, mark each CPU_AVX2, and call them if cpu_has_avx2().
#if defined(__x86_64__) || defined(__i386__)
#define CPU_X86 1
#define CPU_AVX2 __attribute__((target("avx2")))
#else
#define CPU_X86 0
#endif

// False when TEAHOUSE_NO_AVX2 is set in the environment. Slow: ask once and keep the answer.
bool cpu_has_avx2(void);
