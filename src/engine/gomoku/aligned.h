// Zeroed memory that starts on a cache line. MinGW has no aligned_alloc.
#pragma once

#include <stdint.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

// Returns NULL when memory runs out. The caller frees *block.
static inline void *aligned_calloc(size_t bytes, void **block)
{
    *block = calloc(1, bytes + CACHE_LINE);
    return *block ? (char *)*block + (-(uintptr_t)*block % CACHE_LINE) : NULL;
}
