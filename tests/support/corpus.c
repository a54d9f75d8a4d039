#include "support/corpus.h"

char *corpus_path(const char *relative)
{
    const char *folder = g_getenv("TEAHOUSE_CORPUS");
    if (!folder || !*folder) {
        g_test_skip("TEAHOUSE_CORPUS is not set");
        return NULL;
    }
    return g_build_filename(folder, relative, NULL);
}

GPtrArray *corpus_rows(const char *relative)
{
    g_autofree char *path = corpus_path(relative);
    if (!path)
        return NULL;
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);

    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (size_t i = 1; lines[0] && lines[i]; i++) {
        if (*lines[i])
            g_ptr_array_add(rows, g_strsplit(lines[i], "\t", -1));
    }
    g_assert_cmpuint(rows->len, >, 0);
    return rows;
}
