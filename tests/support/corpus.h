// Outside files for conformance tests, in the folder that TEAHOUSE_CORPUS names.
#pragma once

#include <glib.h>

// Both mark the running test as skipped and return NULL when the variable is unset.
char *corpus_path(const char *relative);
// The rows of a tab-separated file after its header, each a GStrv of fields.
GPtrArray *corpus_rows(const char *relative);
