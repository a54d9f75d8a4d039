#include "gomoku/move.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "gomoku/board.h"

// What a move's text starts with.
static const char *const words[] = {
    [GOMOKU_MOVE_STONE] = "",           [GOMOKU_MOVE_PASS] = "pass",
    [GOMOKU_MOVE_TAKE_BLACK] = "black", [GOMOKU_MOVE_TAKE_WHITE] = "white",
    [GOMOKU_MOVE_ADD_TWO] = "add2",     [GOMOKU_MOVE_DECLARE] = "declare",
    [GOMOKU_MOVE_OFFER] = "offer-",
};

static bool has_point(GomokuMoveKind kind)
{
    return kind == GOMOKU_MOVE_STONE || kind == GOMOKU_MOVE_OFFER;
}

void gomoku_move_format(Move move, char text[MOVE_TEXT_SIZE])
{
    GomokuMoveKind kind = gomoku_move_kind(move);
    if (kind < GOMOKU_MOVE_STONE || kind > GOMOKU_MOVE_OFFER) {
        snprintf(text, MOVE_TEXT_SIZE, "?");
    } else if (kind == GOMOKU_MOVE_DECLARE) {
        snprintf(text, MOVE_TEXT_SIZE, "%s%d", words[kind], gomoku_move_value(move));
    } else {
        char point[GOMOKU_POINT_TEXT_SIZE] = "";
        if (has_point(kind))
            gomoku_point_format(gomoku_move_value(move), point);
        snprintf(text, MOVE_TEXT_SIZE, "%s%s", words[kind], point);
    }
}

// Lower-case ASCII without blanks. A Chinese input method types full-width forms, U+FF01 to U+FF5E.
static bool fold(const char *text, char folded[MOVE_TEXT_SIZE])
{
    size_t length = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        int letter = *at;
        if (at[0] == 0xEF && (at[1] == 0xBC || at[1] == 0xBD) && at[2] >= 0x80 && at[2] < 0xC0) {
            letter = ' ' + (at[1] - 0xBC) * 0x40 + (at[2] - 0x80);
            at += 2;
        }
        if (length == MOVE_TEXT_SIZE - 1)
            return false;
        if (!isspace(letter))
            folded[length++] = (char)tolower(letter);
    }
    folded[length] = '\0';
    return true;
}

static Move parse_value(GomokuMoveKind kind, const char *rest)
{
    int value = 0;
    if (has_point(kind))
        value = gomoku_point_scan(&rest, GOMOKU_MAX_SIZE);
    else if (kind == GOMOKU_MOVE_DECLARE)
        value = isdigit((unsigned char)*rest) ? *rest++ - '0' : -1;
    return value < 0 || *rest ? MOVE_NONE : gomoku_move(kind, value);
}

Move gomoku_move_parse(const char *text)
{
    char folded[MOVE_TEXT_SIZE] = "";
    if (!fold(text, folded))
        return MOVE_NONE;
    for (GomokuMoveKind kind = GOMOKU_MOVE_OFFER; kind > GOMOKU_MOVE_STONE; kind--) {
        size_t length = strlen(words[kind]);
        if (strncmp(folded, words[kind], length) == 0)
            return parse_value(kind, folded + length);
    }
    return parse_value(GOMOKU_MOVE_STONE, folded);
}
