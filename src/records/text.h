// Scanning UTF-8 text as people type it.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The character at `at`, with full-width forms as ASCII and every blank but a newline as a space.
gunichar text_peek(const char *at);
const char *text_skip_blanks(const char *at);
// The newline or the NUL that ends the line.
const char *text_line_end(const char *at);
const char *text_next_line(const char *at);
// Skips blanks, reads a whole number and steps past it. False, without a step, if there is none.
bool text_take_number(const char **at, int *number);
// Skips blanks and steps past the character, if it is next.
bool text_take(const char **at, gunichar character);
// Makes every line end in a newline alone, and drops byte order marks.
void text_tidy(GString *text);
// As strstr(), in any letter case.
const char *text_find(const char *text, const char *word);
// "2026.12.25", with "??" for missing parts and any time of day kept. A date that cannot be read
// for certain comes back as it is.
char *text_standard_date(const char *date);
