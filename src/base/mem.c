#include "base/mem.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *require(void *block)
{
    if (!block) {
        fputs("teahouse: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *mem_alloc(size_t count, size_t size)
{
    return require(calloc(count ? count : 1, size ? size : 1));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size)
        return require(NULL);
    size_t bytes = count * size;
    return require(realloc(block, bytes ? bytes : 1));
}

char *mem_copy_string(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(mem_alloc(size, 1), text, size);
}
