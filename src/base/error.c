#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *(*translator)(const char *text);

void error_set_translator(const char *(*translate)(const char *text))
{
    translator = translate;
}

const char *error_translate(const char *text)
{
    return translator && *text ? translator(text) : text;
}

// Messages quote users' text, and half a character would make the whole message invalid UTF-8.
static void drop_last_character(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && ((unsigned char)text[length - 1] & 0xC0U) == 0x80U)
        length--;
    if (length > 0)
        length--;
    text[length] = '\0';
}

bool error_set(Error *error, const char *format, ...)
{
    if (!error)
        return false;
    // Formatted apart, since an argument may be the old message.
    Error formatted;
    va_list arguments;
    va_start(arguments, format);
    int length =
        vsnprintf(formatted.message, sizeof formatted.message, error_translate(format), arguments);
    va_end(arguments);
    if (length >= (int)sizeof formatted.message)
        drop_last_character(formatted.message);
    *error = formatted;
    return false;
}
