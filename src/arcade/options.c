#include "arcade/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

const char *options_find(const char *settings, const char *key, size_t *length)
{
    size_t key_length = strlen(key);
    for (const char *line = settings; *line;) {
        size_t line_length = strcspn(line, "\n");
        if (line_length > 0 && !memchr(line, '=', line_length))
            break; // The game's own text starts here.
        if (strncmp(line, key, key_length) == 0 && line[key_length] == '=') {
            *length = line_length - key_length - 1;
            return line + key_length + 1;
        }
        line += line_length + (line[line_length] == '\n');
    }
    return NULL;
}

bool options_number(const char *settings, const char *key, int min, int max, int *value,
                    Error *error)
{
    size_t length;
    const char *text = options_find(settings, key, &length);
    if (!text)
        return true;
    char *end;
    long number = strtol(text, &end, 10);
    if (length == 0 || end != text + length || number < min || number > max)
        return error_set(error, "%s must be a number from %d to %d", key, min, max);
    *value = (int)number;
    return true;
}

bool options_choice(const char *settings, const char *key, const char *const *names, int *value,
                    Error *error)
{
    size_t length;
    const char *text = options_find(settings, key, &length);
    if (!text)
        return true;
    for (int i = 0; names[i]; i++) {
        if (strlen(names[i]) == length && memcmp(names[i], text, length) == 0) {
            *value = i;
            return true;
        }
    }
    return error_set(error, "unknown %s \"%.*s\"", key, (int)length, text);
}

char *options_table(const char *settings)
{
    const char *gap = strstr(settings, "\n\n");
    Buffer table = {0};
    buffer_append(&table, settings, gap ? (size_t)(gap + 1 - settings) : strlen(settings));
    return buffer_take(&table);
}
