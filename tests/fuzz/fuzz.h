// What every libFuzzer target defines and uses. See scripts/fuzz.
#pragma once

#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// The input up to its first NUL. The caller frees it.
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    return size ? g_strndup((const char *)data, size) : g_strdup("");
}

static inline GStrv fuzz_lines(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    return g_strsplit(text, "\n", -1);
}
