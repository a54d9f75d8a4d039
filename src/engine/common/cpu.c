#include "engine/common/cpu.h"

#include <stdlib.h>

bool cpu_has_avx2(void)
{
#if CPU_X86
    return __builtin_cpu_supports("avx2") && !getenv("TEAHOUSE_NO_AVX2");
#else
    return false;
#endif
}
