// G_TEST_OPTION_ISOLATE_DIRS abandons the folder names of each case on purpose, and GLib has no
// frame pointers by which a suppression could single them out. So under LeakSanitizer the linker
// sends each case through here, to keep those names reachable.
#include <glib.h>

typedef struct {
    GTestFunc plain;
    GTestDataFunc with_data;
    gconstpointer data;
} Case;

void __wrap_g_test_add_func(const char *path, GTestFunc test);
void __wrap_g_test_add_data_func(const char *path, gconstpointer data, GTestDataFunc test);

static void keep_folder_names(void)
{
    static GSList *kept;
    const void *names[] = {
        g_get_home_dir(),         g_get_user_cache_dir(),     g_get_user_config_dir(),
        g_get_user_data_dir(),    g_get_user_state_dir(),     g_get_user_runtime_dir(),
        g_get_system_data_dirs(), g_get_system_config_dirs(),
    };
    kept = g_slist_prepend(kept, g_memdup2(names, sizeof names));
}

static void run_case(gconstpointer data)
{
    const Case *test = data;
    keep_folder_names();
    if (test->plain)
        test->plain();
    else
        test->with_data(test->data);
}

static void add_case(const char *path, Case test)
{
    g_test_add_data_func_full(path, g_memdup2(&test, sizeof test), run_case, g_free);
}

void __wrap_g_test_add_func(const char *path, GTestFunc test)
{
    add_case(path, (Case){.plain = test});
}

void __wrap_g_test_add_data_func(const char *path, gconstpointer data, GTestDataFunc test)
{
    add_case(path, (Case){.with_data = test, .data = data});
}
