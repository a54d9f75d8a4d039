#include "records/text.h"

#include <string.h>

enum {
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    IDEOGRAPHIC_SPACE = 0x3000,
    FIRST_FULL_WIDTH = 0xFF01,
    LAST_FULL_WIDTH = 0xFF5E,
    LARGEST_NUMBER = 999999999,
};

gunichar text_peek(const char *at)
{
    if ((guchar)*at < 0x80)
        return *at > 0 && *at < ' ' && *at != '\n' ? ' ' : (gunichar)*at;
    gunichar character = g_utf8_get_char(at);
    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        return character - FIRST_FULL_WIDTH + '!';
    bool blank = character == IDEOGRAPHIC_SPACE || character == NO_BREAK_SPACE ||
                 character == ZERO_WIDTH_SPACE;
    return blank ? ' ' : character;
}

const char *text_skip_blanks(const char *at)
{
    while (text_peek(at) == ' ')
        at = g_utf8_next_char(at);
    return at;
}

const char *text_line_end(const char *at)
{
    while (*at && *at != '\n')
        at++;
    return at;
}

const char *text_next_line(const char *at)
{
    at = text_line_end(at);
    return *at ? at + 1 : at;
}

bool text_take_number(const char **at, int *number)
{
    const char *start = text_skip_blanks(*at);
    const char *end = start;
    gint64 value = 0;
    for (; text_peek(end) >= '0' && text_peek(end) <= '9'; end = g_utf8_next_char(end))
        value = MIN(value * 10 + (text_peek(end) - '0'), LARGEST_NUMBER);
    if (end == start)
        return false;
    *number = (int)value;
    *at = end;
    return true;
}

bool text_take(const char **at, gunichar character)
{
    const char *next = text_skip_blanks(*at);
    if (text_peek(next) != character)
        return false;
    *at = g_utf8_next_char(next);
    return true;
}

void text_tidy(GString *text)
{
    char *to = text->str;
    for (const char *at = text->str; at < text->str + text->len; at++) {
        if (at[0] == '\xEF' && at[1] == '\xBB' && at[2] == '\xBF')
            at += 2;
        else if (*at != '\r')
            *to++ = *at;
        else if (at[1] != '\n')
            *to++ = '\n';
    }
    g_string_truncate(text, (gsize)(to - text->str));
}

const char *text_find(const char *text, const char *word)
{
    size_t length = strlen(word);
    char lower = g_ascii_tolower(*word);
    char upper = g_ascii_toupper(*word);
    for (; *text; text++) {
        if ((*text == lower || *text == upper) && g_ascii_strncasecmp(text, word, length) == 0)
            return text;
    }
    return NULL;
}

static bool take_date_separator(const char **at)
{
    const char *next = text_skip_blanks(*at);
    if (!*next || !g_utf8_strchr(".-/_年月、。·", -1, text_peek(next)))
        return false;
    *at = g_utf8_next_char(next);
    return true;
}

char *text_standard_date(const char *date)
{
    int parts[3] = {0, 0, 0};
    int count = 0;
    const char *at = date;
    while (count < 3 && text_take_number(&at, &parts[count])) {
        if (++count < 3 && (parts[0] > 9999 || !take_date_separator(&at)))
            break;
    }
    int year = parts[0], month = parts[1], day = parts[2];
    if (count == 1 && year >= 10000000) {
        count = 3;
        month = year / 100 % 100;
        day = year % 100;
        year /= 10000;
    } else if (count == 3 && day > 999 && (MAX(year, month) > 12 || year == month)) {
        // The year comes last, and only one of the others can be the month.
        year = parts[2];
        month = MIN(parts[0], parts[1]);
        day = MAX(parts[0], parts[1]);
    }
    text_take(&at, g_utf8_get_char("日"));
    at = text_skip_blanks(at);
    if (year < 1000 || year > 9999 || (count < 3 && *at) ||
        !g_date_valid_dmy(count > 2 ? MIN(day, 32) : 1, count > 1 ? MIN(month, 13) : 1, year))
        return g_strdup(date);
    if (count == 1)
        return g_strdup_printf("%d.??.??", year);
    if (count == 2)
        return g_strdup_printf("%d.%02d.??", year, month);
    return g_strdup_printf("%d.%02d.%02d%s%s", year, month, day, *at ? " " : "", at);
}
