// Allocation that aborts when memory runs out. Release with free(). Sizes that come from a user
// must be limited first, or use calloc() and report the failure.
#pragma once

#include <stddef.h>

// Zero-filled.
void *mem_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *mem_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *mem_copy_string(const char *text) __attribute__((returns_nonnull));
