#include "platform/paths.h"

#include <glib.h>
#include <stdlib.h>

static char *program_dir;

static char *locate_program(const char *argv0)
{
    char *exact = g_file_read_link("/proc/self/exe", NULL);
    if (exact)
        return exact;
    g_autofree char *found = g_find_program_in_path(argv0);
#ifdef G_OS_UNIX
    char *resolved = found ? realpath(found, NULL) : NULL;
    if (resolved)
        return resolved;
#endif
    return g_canonicalize_filename(found ? found : argv0, NULL);
}

void paths_init(const char *argv0)
{
    g_autofree char *program = locate_program(argv0);
    g_free(program_dir);
    program_dir = g_path_get_dirname(program);
}

char *paths_sibling_program(const char *name)
{
    return g_build_filename(program_dir ? program_dir : ".", name, NULL);
}

char *paths_locale_dir(void)
{
    g_autofree char *in_build_folder = paths_sibling_program("po");
    if (g_file_test(in_build_folder, G_FILE_TEST_IS_DIR))
        return g_steal_pointer(&in_build_folder);
    return paths_sibling_program("../share/locale");
}

char *paths_database(void)
{
    return g_build_filename(g_get_user_data_dir(), "teahouse", "teahouse.db", NULL);
}

char *paths_settings(void)
{
    return g_build_filename(g_get_user_config_dir(), "teahouse", "settings.ini", NULL);
}
