#include "breakout/level_set.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/mem.h"

enum { MAX_FAULTS = 1000 };

// Holds one line at a time.
typedef struct {
    const char *next;
    const char *end;
    const char *line; // NULL at the end of the text.
    int length;
    int number;
} Reader;

static void advance(Reader *reader)
{
    if (reader->next == reader->end) {
        reader->line = NULL;
        reader->length = 0;
        return;
    }
    const char *at = reader->line = reader->next;
    while (at < reader->end && *at != '\n' && *at != '\r')
        at++;
    reader->length = (int)(at - reader->line);
    reader->number++;
    // Files that have crossed systems twice end their lines with several returns.
    const char *after = at;
    while (after < reader->end && *after == '\r')
        after++;
    reader->next = after < reader->end && *after == '\n' ? after + 1 : at + (at < reader->end);
}

static Reader open_reader(const char *text, size_t length)
{
    size_t mark = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    Reader reader = {0};
    if (length > 0)
        reader = (Reader){.next = text + mark, .end = text + length};
    advance(&reader);
    return reader;
}

static bool starts_with(const Reader *reader, const char *word)
{
    int length = (int)strlen(word);
    return reader->line && reader->length >= length && strncasecmp(reader->line, word, length) == 0;
}

static bool line_is(const Reader *reader, const char *word)
{
    if (!starts_with(reader, word))
        return false;
    for (int i = (int)strlen(word); i < reader->length; i++) {
        if (reader->line[i] != ' ' && reader->line[i] != '\t' && reader->line[i] != '\x1A')
            return false;
    }
    return true;
}

static void skip_blank_lines(Reader *reader)
{
    while (line_is(reader, ""))
        advance(reader);
}

static void skip_version(Reader *reader)
{
    skip_blank_lines(reader);
    if (starts_with(reader, "Version:"))
        advance(reader);
    skip_blank_lines(reader);
}

// These return the cause of a failure, or NULL.
static const char *read_grid(Reader *reader, char *cells, const char *letters, const char *unknown)
{
    for (int row = 0; row < LEVEL_ROWS; row++, advance(reader)) {
        if (!reader->line || line_is(reader, "Bonus:") || line_is(reader, "Level:"))
            return TRANSLATABLE("The level has fewer than 18 rows.");
        if (reader->length < LEVEL_COLUMNS)
            return TRANSLATABLE("The row has fewer than 14 cells.");
        for (int column = 0; column < LEVEL_COLUMNS; column++) {
            char letter = reader->line[column];
            if (letter == ' ' || letter == LEVEL_EMPTY)
                continue;
            if (!letter || !strchr(letters, letter))
                return unknown;
            cells[row * LEVEL_COLUMNS + column] = letter;
        }
    }
    return NULL;
}

static const char *read_level(Reader *reader, Level *level)
{
    level_clear(level);
    if (!line_is(reader, "Level:"))
        return TRANSLATABLE("“Level:” was expected.");
    advance(reader);
    level_set_text(level->author, reader->line, reader->length);
    advance(reader);
    level_set_text(level->name, reader->line, reader->length);
    advance(reader);
    skip_blank_lines(reader);
    if (!line_is(reader, "Bricks:"))
        return TRANSLATABLE("“Bricks:” was expected.");
    advance(reader);
    const char *cause = read_grid(reader, level->bricks, BRICK_LETTERS,
                                  TRANSLATABLE("The row has a letter that is not a brick."));
    if (cause)
        return cause;
    skip_blank_lines(reader);
    if (!line_is(reader, "Bonus:"))
        return TRANSLATABLE("“Bonus:” was expected.");
    advance(reader);
    return read_grid(reader, level->bonuses, BONUS_LETTERS,
                     TRANSLATABLE("The row has a letter that is not a bonus."));
}

static void add_fault(LevelSet *set, int line, const char *cause)
{
    if (set->fault_count == MAX_FAULTS)
        return;
    set->faults = mem_resize(set->faults, set->fault_count + 1, sizeof *set->faults);
    set->faults[set->fault_count++] = (LevelFault){line > 0 ? line : 1, cause};
}

bool level_set_recognise(const char *text, size_t length)
{
    for (Reader reader = open_reader(text, length); reader.line; advance(&reader)) {
        if (line_is(&reader, "Bricks:") || line_is(&reader, "Level:"))
            return true;
    }
    return false;
}

LevelSet level_set_parse(const char *text, size_t length)
{
    LevelSet set = {0};
    Reader reader = open_reader(text, length);
    for (skip_version(&reader); reader.line; skip_version(&reader)) {
        Reader start = reader;
        Level level;
        const char *cause = read_level(&reader, &level);
        if (!cause) {
            level_set_insert(&set, set.count, &level);
            continue;
        }
        add_fault(&set, reader.number, cause);
        // The next level may have begun inside what was taken for this one.
        reader = start;
        do
            advance(&reader);
        while (reader.line && !line_is(&reader, "Level:"));
    }
    if (set.count == 0 && set.fault_count == 0)
        add_fault(&set, reader.number, TRANSLATABLE("The file has no levels."));
    return set;
}

static void write_grid(const char *heading, const char *cells, Buffer *text)
{
    buffer_printf(text, "%s\n", heading);
    for (int row = 0; row < LEVEL_ROWS; row++)
        buffer_printf(text, "%.*s\n", LEVEL_COLUMNS, cells + row * LEVEL_COLUMNS);
}

void level_set_write(const Level *levels, int count, Buffer *text)
{
    buffer_printf(text, "Version: 1.00\n");
    for (int i = 0; i < count; i++) {
        buffer_printf(text, "Level:\n%s\n%s\n", levels[i].author, levels[i].name);
        write_grid("Bricks:", levels[i].bricks, text);
        write_grid("Bonus:", levels[i].bonuses, text);
    }
}

void level_set_insert(LevelSet *set, int index, const Level *level)
{
    enum { BATCH = 64 };
    Level copy = *level; // It may be one of those that are about to move.
    set->levels = mem_resize(set->levels, (set->count / BATCH + 1) * BATCH, sizeof copy);
    memmove(set->levels + index + 1, set->levels + index, (set->count++ - index) * sizeof copy);
    set->levels[index] = copy;
}

void level_set_remove(LevelSet *set, int index)
{
    memmove(set->levels + index, set->levels + index + 1, (--set->count - index) * sizeof(Level));
}

void level_set_clear(LevelSet *set)
{
    free(set->levels);
    free(set->faults);
    *set = (LevelSet){0};
}
