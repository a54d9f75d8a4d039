#include "breakout/level.h"

#include <string.h>

BrickType brick_type(char letter)
{
    if (letter >= 'd' && letter <= 'k')
        return (BrickType){.kind = BRICK_PLAIN, .hits = 1, .colour = letter - 'd'};
    if (letter >= 'F' && letter <= 'K')
        return (BrickType){
            .kind = BRICK_PLAIN, .hits = 1, .colour = letter - 'F' + 2, .grown = true};
    if (letter >= 'a' && letter <= 'c')
        return (BrickType){.kind = BRICK_STRONG, .hits = letter - 'a' + 1};
    if (letter >= 'x' && letter <= 'z')
        return (BrickType){.kind = BRICK_HEALING, .hits = letter - 'x' + 1};
    switch (letter) {
    case 'v':
        return (BrickType){.kind = BRICK_STRONG, .hits = 4};
    case '*':
        return (BrickType){.kind = BRICK_EXPLOSIVE, .hits = 1};
    case '!':
        return (BrickType){.kind = BRICK_GROWING, .hits = 1};
    case '#':
        return (BrickType){.kind = BRICK_STONE, .hits = 1};
    case '@':
        return (BrickType){.kind = BRICK_CHAOS, .hits = 1};
    case 'E':
        return (BrickType){.kind = BRICK_WALL, .hits = 1};
    default:
        return (BrickType){.kind = BRICK_NONE};
    }
}

Bonus bonus_from_letter(char letter)
{
    static const char letters[] = BONUS_LETTERS;
    _Static_assert(sizeof letters == BONUS_KINDS + 1, "one letter for each bonus");
    const char *found = memchr(letters, letter, BONUS_KINDS);
    return found ? (Bonus)(found - letters) : BONUS_NONE;
}

void level_clear(Level *level)
{
    *level = (Level){0};
    memset(level->bricks, LEVEL_EMPTY, LEVEL_CELLS);
    memset(level->bonuses, LEVEL_EMPTY, LEVEL_CELLS);
}

// The length of the UTF-8 character here, or 0 if there is none.
static int character_length(const unsigned char *text, int left)
{
    unsigned lead = text[0];
    if (lead < 0x80)
        return 1;
    int length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
    if (lead < 0xC2 || lead > 0xF4 || length > left)
        return 0;
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0U) != 0x80)
            return 0;
    }
    bool overlong = (lead == 0xE0 && text[1] < 0xA0) || (lead == 0xF0 && text[1] < 0x90);
    bool outside = (lead == 0xED && text[1] >= 0xA0) || (lead == 0xF4 && text[1] >= 0x90);
    return overlong || outside ? 0 : length;
}

void level_set_text(char field[LEVEL_TEXT_SIZE], const char *text, int length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    int used = 0;
    for (int at = 0; at < length && used + 4 < LEVEL_TEXT_SIZE;) {
        int size = character_length(bytes + at, length - at);
        if (size == 0) {
            field[used++] = (char)(0xC0U | bytes[at] >> 6U);
            field[used++] = (char)(0x80U | (bytes[at] & 0x3FU));
        } else if (bytes[at] > ' ') {
            memcpy(field + used, text + at, size);
            used += size;
        } else if (used > 0) {
            field[used++] = ' ';
        }
        at += size ? size : 1;
    }
    while (used > 0 && field[used - 1] == ' ')
        used--;
    memset(field + used, 0, LEVEL_TEXT_SIZE - used);
}

int level_count_bricks(const Level *level)
{
    int count = 0;
    for (int cell = 0; cell < LEVEL_CELLS; cell++)
        count += level->bricks[cell] != LEVEL_EMPTY;
    return count;
}

int level_count_breakable(const Level *level)
{
    int count = 0;
    for (int cell = 0; cell < LEVEL_CELLS; cell++)
        count += brick_is_breakable(brick_type(level->bricks[cell]).kind);
    return count;
}
