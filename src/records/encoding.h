// Finding out how text is encoded, and converting it.
#pragma once

#include <glib.h>
#include <stdbool.h>

bool encoding_check(const char *encoding, GError **error);
// The encoding of a whole text file. The caller frees it.
char *encoding_of_file(const char *data, size_t length);
// The likeliest of GB18030, Big5, UTF-8 and Windows-1252 for text that declares nothing.
const char *encoding_guess(const char *data, size_t length);
// UTF-8, with U+FFFD for bytes that mean nothing. The encoding must be known.
GString *encoding_decode(const char *data, size_t length, const char *encoding);
// The same, or NULL if more than `most_faults` bytes mean nothing.
GString *encoding_try_decode(const char *data, size_t length, const char *encoding,
                             size_t most_faults);
// Writes "?" for each character that the encoding lacks, and then sets `*lossy`.
GString *encoding_encode(const char *text, const char *encoding, bool *lossy);
