#include "cli/board/script.h"

static void assert_matches(const char *text, const char *pattern)
{
    if (!g_pattern_match_simple(pattern, text))
        g_error("“%s” does not match “%s”", text, pattern);
}

void script_assert_ended(const ProgramRun *run, int status, const char *complaint)
{
    assert_matches(run->err, complaint);
    g_assert_cmpint(run->status, ==, status);
}

GPtrArray *script_objects(const ProgramRun *run)
{
    GPtrArray *objects = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(JsonNode) node = json_from_string(*line, &error);
        g_assert_no_error(error);
        g_ptr_array_add(objects, json_node_dup_object(node));
    }
    return objects;
}

void script_assert_value(const ProgramRun *run, const char *key, const char *pattern)
{
    g_autoptr(GPtrArray) objects = script_objects(run);
    g_assert_cmpuint(objects->len, >, 0);
    JsonNode *value = json_object_get_member(objects->pdata[objects->len - 1], key);
    g_assert_nonnull(value);
    g_autofree char *text = json_to_string(value, FALSE);
    assert_matches(text, pattern);
}

char *script_file(const char *name, const char *text)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_assert_true(!text || g_file_set_contents(path, text, -1, NULL));
    return path;
}
