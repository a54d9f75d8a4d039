// Reads the lines, words and numbers of an engine protocol.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"

// Replaces `line` with the next line, of any length, without its LF or CRLF or a leading byte
// order mark. A NUL byte becomes '?'. False at the end of input; a last line needs no line end.
bool text_read_line(FILE *input, Buffer *line);

// Cuts the next word out of *cursor, in place, and moves past it. NULL when no word is left.
char *text_next_word(char **cursor);

// Compares ASCII letters regardless of case. NULL equals nothing.
bool text_is(const char *word, const char *expected);

// Accepts only a whole decimal number within [low, high]. `word` may be NULL.
bool text_to_integer(const char *word, int64_t low, int64_t high, int64_t *value);
