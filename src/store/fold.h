// The form in which names are compared.
#pragma once

// Drops the differences of letter case, character width, and traditional and simplified Chinese.
// NULL counts as empty. The caller frees the result.
char *fold_text(const char *text);
