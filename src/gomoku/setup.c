#include "gomoku/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/mem.h"

static const char *const rule_names[GOMOKU_RULE_COUNT] = {"freestyle", "standard", "renju", "caro"};
static const char *const opening_names[GOMOKU_OPENING_COUNT] = {"free", "swap-first", "swap2",
                                                                "soosorv8"};
static const char *const side_names[] = {"black", "white"};

typedef enum { KEY_SIZE, KEY_RULE, KEY_OPENING, KEY_TURN, KEY_BLACK, KEY_WHITE, KEY_COUNT } Key;
static const char *const key_names[KEY_COUNT] = {"size", "rule",  "opening",
                                                 "turn", "black", "white"};

static int find_name(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0)
            return (int)i;
    }
    return -1;
}

const char *gomoku_rule_name(GomokuRule rule)
{
    return rule_names[rule];
}

bool gomoku_rule_parse(const char *name, GomokuRule *rule)
{
    int found = find_name(rule_names, COUNT_OF(rule_names), name);
    if (found >= 0)
        *rule = (GomokuRule)found;
    return found >= 0;
}

const char *gomoku_opening_name(GomokuOpening opening)
{
    return opening_names[opening];
}

bool gomoku_opening_parse(const char *name, GomokuOpening *opening)
{
    int found = find_name(opening_names, COUNT_OF(opening_names), name);
    if (found >= 0)
        *opening = (GomokuOpening)found;
    return found >= 0;
}

GomokuSetup gomoku_setup_default(void)
{
    return (GomokuSetup){.board = {.size = GOMOKU_DEFAULT_SIZE, .rule = GOMOKU_FREESTYLE}};
}

bool gomoku_setup_add_stones(GomokuSetup *setup, Stone stone, const char *points, Error *error)
{
    static const char separators[] = " ,;\t\r\n";
    int size = setup->board.size;
    for (points += strspn(points, separators); *points; points += strspn(points, separators)) {
        const char *start = points;
        int point = gomoku_point_scan(&points, size);
        if (point == POINT_NONE)
            return error_set(error, TRANSLATABLE("“%.*s” is not a point of a %d×%d board"),
                             (int)strcspn(start, separators), start, size, size);
        if (setup->board.stones[point] != STONE_NONE)
            return error_set(error, TRANSLATABLE("%.*s is given twice"), (int)(points - start),
                             start);
        setup->board.stones[point] = (uint8_t)stone;
    }
    return true;
}

static bool parse_size(const char *text, int *size, Error *error)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (*end || value < GOMOKU_MIN_SIZE || value > GOMOKU_MAX_SIZE)
        return error_set(error, TRANSLATABLE("the board size must be from %d to %d, not “%s”"),
                         GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE, text);
    *size = (int)value;
    return true;
}

static bool apply_value(GomokuSetup *setup, Key key, const char *value, Error *error)
{
    switch (key) {
    case KEY_SIZE:
        return parse_size(value, &setup->board.size, error);
    case KEY_RULE:
        return gomoku_rule_parse(value, &setup->board.rule) ||
               error_set(error, TRANSLATABLE("unknown rule “%s”"), value);
    case KEY_OPENING:
        return gomoku_opening_parse(value, &setup->opening) ||
               error_set(error, TRANSLATABLE("unknown opening “%s”"), value);
    case KEY_TURN: {
        int side = find_name(side_names, COUNT_OF(side_names), value);
        setup->to_move = side == SIDE_SECOND ? SIDE_SECOND : SIDE_FIRST;
        return side >= 0 ||
               error_set(error, TRANSLATABLE("the turn must be black or white, not “%s”"), value);
    }
    default:
        return gomoku_setup_add_stones(setup, key == KEY_BLACK ? STONE_BLACK : STONE_WHITE, value,
                                       error);
    }
}

// Cuts `text` into its values, so that the size can be applied before the stones.
static bool split_values(char *text, const char *values[KEY_COUNT], Error *error)
{
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        char *word = text;
        text += strcspn(text, " ");
        if (*text)
            *text++ = '\0';
        char *equals = strchr(word, '=');
        if (equals)
            *equals = '\0';
        int key = find_name(key_names, KEY_COUNT, word);
        if (!equals || key < 0)
            return error_set(error, TRANSLATABLE("unknown Gomoku setting “%s”"), word);
        if (values[key])
            return error_set(error, TRANSLATABLE("%s is given twice"), word);
        values[key] = equals + 1;
    }
    return true;
}

static bool check_opening(const GomokuSetup *setup, Error *error)
{
    static const uint8_t empty[GOMOKU_POINTS];
    if (setup->opening == GOMOKU_OPENING_FREE)
        return true;
    if (setup->to_move != SIDE_FIRST || memcmp(setup->board.stones, empty, sizeof empty) != 0)
        return error_set(error,
                         TRANSLATABLE("the %s opening needs an empty board and Black to move"),
                         opening_names[setup->opening]);
    if (setup->opening == GOMOKU_OPENING_SOOSORV8 && setup->board.size % 2 == 0)
        return error_set(
            error, TRANSLATABLE("the soosorv8 opening needs a board of odd size, with a centre"));
    return true;
}

bool gomoku_setup_parse(const char *text, GomokuSetup *setup, Error *error)
{
    *setup = gomoku_setup_default();
    char *copy = mem_copy_string(text);
    const char *values[KEY_COUNT] = {0};
    bool ok = split_values(copy, values, error);
    for (Key key = 0; ok && key < KEY_COUNT; key++)
        ok = !values[key] || apply_value(setup, key, values[key], error);
    free(copy);
    return ok && check_opening(setup, error);
}

static void format_stones(Buffer *text, const GomokuBoard *board, Side side)
{
    bool first = true;
    for (int point = 0; point < GOMOKU_POINTS; point++) {
        if (board->stones[point] != stone_of_side(side))
            continue;
        char name[GOMOKU_POINT_TEXT_SIZE];
        gomoku_point_format(point, name);
        if (first)
            buffer_printf(text, " %s=%s", side_names[side], name);
        else
            buffer_printf(text, ",%s", name);
        first = false;
    }
}

char *gomoku_setup_format(const GomokuSetup *setup)
{
    Buffer text = {0};
    buffer_printf(&text, "size=%d rule=%s", setup->board.size, rule_names[setup->board.rule]);
    if (setup->opening != GOMOKU_OPENING_FREE)
        buffer_printf(&text, " opening=%s", opening_names[setup->opening]);
    format_stones(&text, &setup->board, SIDE_FIRST);
    format_stones(&text, &setup->board, SIDE_SECOND);
    if (setup->to_move == SIDE_SECOND)
        buffer_printf(&text, " turn=white");
    return buffer_take(&text);
}
