#include "app/shell/settings.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { SETTINGS_VERSION = 1 };

struct _Settings {
    GObject parent;
    char *path;
    GKeyFile *values;
};

G_DEFINE_FINAL_TYPE(Settings, settings, G_TYPE_OBJECT)

static guint changed_signal;
static guint save_failed_signal;

static void finalize(GObject *object)
{
    Settings *self = APP_SETTINGS(object);
    g_free(self->path);
    g_key_file_unref(self->values);
    G_OBJECT_CLASS(settings_parent_class)->finalize(object);
}

static void settings_class_init(SettingsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", TYPE_SETTINGS, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED,
                                  0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    save_failed_signal = g_signal_new("save-failed", TYPE_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void settings_init(Settings *self)
{
    self->values = g_key_file_new();
}

// GKeyFile refuses a whole file for one bad line or a byte order mark, so each line is tried alone.
static GString *keep_good_lines(const char *text)
{
    GString *good = g_string_new("[teahouse]\n");
    g_autoptr(GKeyFile) probe = g_key_file_new();
    g_auto(GStrv) lines = g_strsplit(g_str_has_prefix(text, "\uFEFF") ? text + 3 : text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *alone = g_strconcat("[probe]\n", g_strstrip(*line), NULL);
        if (**line && g_key_file_load_from_data(probe, alone, (gsize)-1, G_KEY_FILE_NONE, NULL))
            g_string_append_printf(good, "%s\n", *line);
    }
    return good;
}

static void load(GKeyFile *values, const char *path)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return;
    g_autoptr(GString) good = keep_good_lines(text);
    g_key_file_load_from_data(values, good->str, good->len, G_KEY_FILE_KEEP_COMMENTS, NULL);
}

Settings *settings_new(const char *path)
{
    Settings *self = g_object_new(TYPE_SETTINGS, NULL);
    self->path = g_strdup(path);
    load(self->values, path);
    return self;
}

static void put(GKeyFile *values, const char *group, const char *key, const char *value)
{
    if (value)
        g_key_file_set_string(values, group, key, value);
    else
        g_key_file_remove_key(values, group, key, NULL);
}

// Starts from the file and not from memory, so that another window's changes survive.
static void save_one(Settings *self, const char *group, const char *key, const char *value)
{
    g_autoptr(GKeyFile) stored = g_key_file_new();
    load(stored, self->path);
    if (!g_key_file_has_key(stored, "teahouse", "version", NULL))
        g_key_file_set_integer(stored, "teahouse", "version", SETTINGS_VERSION);
    put(stored, group, key, value);

    g_autofree char *folder = g_path_get_dirname(self->path);
    g_autoptr(GError) error = NULL;
    if (g_mkdir_with_parents(folder, 0700) != 0)
        g_signal_emit(self, save_failed_signal, 0, g_strerror(errno));
    else if (!g_key_file_save_to_file(stored, self->path, &error))
        g_signal_emit(self, save_failed_signal, 0, error->message);
}

char *settings_text(Settings *self, const char *group, const char *key)
{
    return g_key_file_get_string(self->values, group, key, NULL);
}

void settings_set_text(Settings *self, const char *group, const char *key, const char *value)
{
    g_autofree char *old = settings_text(self, group, key);
    if (g_strcmp0(old, value) == 0)
        return;
    put(self->values, group, key, value);
    save_one(self, group, key, value);
    g_autofree char *detail = g_strconcat(group, "-", key, NULL);
    g_signal_emit(self, changed_signal, g_quark_from_string(detail));
}

bool settings_flag(Settings *self, const FlagSetting *setting)
{
    g_autofree char *text = settings_text(self, setting->group, setting->key);
    if (text && g_ascii_strcasecmp(text, "true") == 0)
        return true;
    if (text && g_ascii_strcasecmp(text, "false") == 0)
        return false;
    return setting->fallback;
}

void settings_set_flag(Settings *self, const FlagSetting *setting, bool value)
{
    settings_set_text(self, setting->group, setting->key, value ? "true" : "false");
}

int settings_number(Settings *self, const NumberSetting *setting)
{
    g_autofree char *text = settings_text(self, setting->group, setting->key);
    gint64 value = 0;
    if (text && g_ascii_string_to_signed(text, 10, setting->min, setting->max, &value, NULL))
        return (int)value;
    return setting->fallback;
}

void settings_set_number(Settings *self, const NumberSetting *setting, int value)
{
    g_autofree char *text = g_strdup_printf("%d", CLAMP(value, setting->min, setting->max));
    settings_set_text(self, setting->group, setting->key, text);
}

int settings_choice(Settings *self, const ChoiceSetting *setting)
{
    g_autofree char *text = settings_text(self, setting->group, setting->key);
    for (int i = 0; text && setting->names[i]; i++) {
        if (g_ascii_strcasecmp(text, setting->names[i]) == 0)
            return i;
    }
    return setting->fallback;
}

void settings_set_choice(Settings *self, const ChoiceSetting *setting, int index)
{
    settings_set_text(self, setting->group, setting->key, setting->names[index]);
}
