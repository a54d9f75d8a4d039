#pragma once

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __MINGW32__
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#endif

// Marks English text for translation in folders that do not link gettext. Whoever shows the text
// passes it through _().
#define TRANSLATABLE(text) text
