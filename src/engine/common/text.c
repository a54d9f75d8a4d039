#include "engine/common/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\r\n\v\f";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

bool text_read_line(FILE *input, Buffer *line)
{
    line->length = 0;
    buffer_append(line, "", 0);
    int next = getc(input);
    if (next == EOF)
        return false;
    for (; next != EOF && next != '\n'; next = getc(input)) {
        char byte = next ? (char)next : '?';
        buffer_append(line, &byte, 1);
        if (line->length == strlen(BYTE_ORDER_MARK) && strcmp(line->data, BYTE_ORDER_MARK) == 0)
            line->length = 0;
    }
    while (line->length > 0 && line->data[line->length - 1] == '\r')
        line->length--;
    line->data[line->length] = '\0';
    return true;
}

char *text_next_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

bool text_is(const char *word, const char *expected)
{
    if (!word)
        return false;
    while (*word && tolower((unsigned char)*word) == tolower((unsigned char)*expected)) {
        word++;
        expected++;
    }
    return !*word && !*expected;
}

bool text_to_integer(const char *word, int64_t low, int64_t high, int64_t *value)
{
    if (!word || !*word || strchr(BLANKS, *word))
        return false;
    char *end = NULL;
    errno = 0;
    long long number = strtoll(word, &end, 10);
    if (*end || errno != 0 || number < low || number > high)
        return false;
    *value = number;
    return true;
}
