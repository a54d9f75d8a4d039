#include "app/arcade/breakout/level-files.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "arcade/options.h"
#include "breakout/breakout.h"
#include "breakout/campaign.h"
#include "store/arcade/runs.h"

enum { FAULTS_SHOWN = 5 };

const ChoiceSetting breakout_mode_setting = {"breakout", "mode", BREAKOUT_CLASSIC,
                                             breakout_mode_names};
const ChoiceSetting breakout_difficulty_setting = {"breakout", "difficulty", BREAKOUT_INTERMEDIATE,
                                                   breakout_difficulty_names};

GBytes *level_files_read_start(GFile *file, gsize limit, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    g_autofree char *data = stream ? g_malloc(limit) : NULL;
    gsize size;
    if (!stream ||
        !g_input_stream_read_all(G_INPUT_STREAM(stream), data, limit, &size, NULL, error))
        return NULL;
    return g_bytes_new(data, size);
}

char *level_files_own_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "teahouse", "levels", NULL);
}

static void search(GPtrArray *paths, GHashTable *names, const char *base, const char *below)
{
    g_autofree char *folder = g_build_filename(base, below, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name[0] != '.' && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
            g_hash_table_add(names, g_strdup(name)))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(strrchr(*(char *const *)a, G_DIR_SEPARATOR),
                              strrchr(*(char *const *)b, G_DIR_SEPARATOR));
}

GPtrArray *level_files_find(void)
{
    static const char *const installed[] = {"games/lbreakouthd/levels", "lbreakouthd/levels",
                                            "games/lbreakout2/levels", "lbreakout2/levels"};
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *own = level_files_own_folder();
    search(paths, names, own, NULL);
    search(paths, names, g_get_home_dir(), ".lbreakouthd/levels");
    search(paths, names, g_get_home_dir(), ".lgames/lbreakout2-levels");
    for (size_t i = 0; i < G_N_ELEMENTS(installed); i++) {
        for (const char *const *base = g_get_system_data_dirs(); *base; base++)
            search(paths, names, *base, installed[i]);
        search(paths, names, "/usr/share", installed[i]);
    }
    g_ptr_array_sort(paths, compare_names);
    return paths;
}

static void report_faults(Context *context, const char *name, const LevelSet *set)
{
    g_autoptr(GString) text = g_string_new(name);
    for (int i = 0; i < MIN(set->fault_count, FAULTS_SHOWN); i++) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Line %d: %s"), set->faults[i].line,
                               _(set->faults[i].cause));
    }
    if (set->fault_count > FAULTS_SHOWN)
        g_string_append(text, "\n…");
    compat_show_message(context->window,
                        set->count ? _("Some levels were left out")
                                   : _("The level set cannot be opened"),
                        text->str);
}

LevelSet level_files_load(Context *context, GFile *file, bool quietly)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = level_files_read_start(file, LEVEL_SET_FILE_LIMIT, &error);
    if (!bytes) {
        if (!quietly)
            compat_show_message(context->window, _("The level set cannot be opened"),
                                error->message);
        return (LevelSet){0};
    }
    LevelSet set = level_set_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autofree char *name = g_file_get_parse_name(file);
    if (set.fault_count > 0 && !quietly)
        report_faults(context, name, &set);
    return set;
}

// Kept as a URI, since a path need not be text.
void collection_choose_set(Settings *settings, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    settings_set_text(settings, "breakout", "set", uri);
    settings_set_choice(settings, &breakout_mode_setting, BREAKOUT_SET);
}

char *collection_chosen_path(Settings *settings)
{
    g_autofree char *uri = settings_text(settings, "breakout", "set");
    return uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

Collection collection_chosen(Context *context)
{
    Collection collection = {
        .setup = {.mode = settings_choice(context->settings, &breakout_mode_setting),
                  .difficulty = settings_choice(context->settings, &breakout_difficulty_setting)}};
    g_autofree char *path = collection_chosen_path(context->settings);
    if (collection.setup.mode == BREAKOUT_CAMPAIGN) {
        collection.set = campaign_levels();
    } else if (collection.setup.mode == BREAKOUT_SET && path) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        g_autofree char *name = g_path_get_basename(path);
        collection.set = level_files_load(context, file, true);
        level_set_text(collection.setup.set_name, name, (int)strlen(name));
    }
    collection.setup.set_size = collection.set.count;
    if (collection.set.count == 0)
        collection.setup.mode = BREAKOUT_CLASSIC;
    return collection;
}

int collection_progress(const Collection *collection, Context *context)
{
    g_autofree char *settings = collection_settings(collection, 0);
    g_autofree char *table = options_table(settings);
    return runs_furthest_stage(context->store, &breakout_sim, table);
}

char *collection_settings(const Collection *collection, int level)
{
    BreakoutSetup setup = collection->setup;
    setup.first_level = level < setup.set_size ? MAX(level, 0) : 0;
    return breakout_setup_format(&setup, collection->set.levels);
}

void collection_clear(Collection *collection)
{
    level_set_clear(&collection->set);
}
