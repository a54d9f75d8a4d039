// Cuts PGN, bare moves and FEN lines into games, and each game into tokens.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "tabletop/rules.h"

// In a line or a game. Scanning stops just beyond it.
enum { PGN_MAX_TOKENS = 2 * 1000 * 1000 };

typedef enum {
    TOKEN_TAG, // The text is the value, still escaped.
    TOKEN_BROKEN_TAG,
    TOKEN_FEN, // With its side and counters, and any EPD operations.
    TOKEN_NUMBER,
    TOKEN_MOVE,
    TOKEN_GLYPH, // "!?"
    TOKEN_COMMENT,
    TOKEN_LINE_COMMENT, // One or more lines, each with its ";".
    TOKEN_UNCLOSED_COMMENT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RESULT,
    TOKEN_WORD,  // Something else where a move should be.
    TOKEN_PROSE, // A title, a footer, or a remark on a line of its own.
} TokenKind;

typedef struct {
    TokenKind kind;
    int value; // The move number, the Result, or the length of a tag's name.
    const char *name;
    const char *text;
    size_t length;
} Token;

typedef struct {
    const char *at;
    GArray *line; // Tokens of the line last scanned.
    guint next;   // The first of them that no game has taken.
    bool after_blank_line;
} Scanner;

Scanner scanner_start(const char *text);
void scanner_clear(Scanner *scanner);
// Replaces `tokens` with those of the next game. False when there is none.
bool scanner_next_game(Scanner *scanner, GArray *tokens);

// The length of the tag at `at`, or 0.
size_t scan_tag(const char *at, Token *token);
// The length of the board part of a FEN at `at`, right or wrong, or 0.
size_t scan_fen_board(const char *at);
// Scans one line, and any comment that runs on from it. Returns where the next line starts.
const char *scan_line(const char *at, GArray *tokens);
