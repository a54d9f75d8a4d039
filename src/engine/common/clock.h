#pragma once

#include <stdint.h>

// Milliseconds from an arbitrary start. Never runs backwards.
int64_t clock_now_ms(void);
// Milliseconds of processor time that this process has used, which machine load does not distort.
int64_t clock_cpu_ms(void);
