#include "players/engine_spec.h"

#include <glib/gi18n.h>

#include "tabletop/match.h"

#define OPTION_PREFIX "option."

G_DEFINE_QUARK(teahouse_engine_error, engine_error)

static const char *const dialect_names[] = {
    [DIALECT_GOMOCUP] = "gomocup", [DIALECT_UCI] = "uci", [DIALECT_UCCI] = "ucci"};

const char *dialect_name(Dialect dialect)
{
    return dialect_names[dialect];
}

static void clear_setting(void *data)
{
    EngineSetting *setting = data;
    g_free(setting->name);
    g_free(setting->value);
}

EngineSpec *engine_spec_builtin(int level)
{
    EngineSpec *spec = g_new0(EngineSpec, 1);
    spec->level = level;
    spec->arguments = g_ptr_array_new_with_free_func(g_free);
    spec->settings = g_array_new(FALSE, FALSE, sizeof(EngineSetting));
    g_array_set_clear_func(spec->settings, clear_setting);
    return spec;
}

EngineSpec *engine_spec_for_program(const char *program)
{
    EngineSpec *spec = engine_spec_builtin(0);
    spec->program = g_strdup(program);
    return spec;
}

EngineSpec *engine_spec_copy(const EngineSpec *spec)
{
    EngineSpec *copy = engine_spec_builtin(0);
    GPtrArray *arguments = copy->arguments;
    GArray *settings = copy->settings;
    *copy = *spec;
    copy->name = g_strdup(spec->name);
    copy->program = g_strdup(spec->program);
    copy->arguments = arguments;
    copy->settings = settings;
    for (guint i = 0; i < spec->arguments->len; i++)
        g_ptr_array_add(arguments, g_strdup(spec->arguments->pdata[i]));
    for (guint i = 0; i < spec->settings->len; i++) {
        const EngineSetting *setting = &g_array_index(spec->settings, EngineSetting, i);
        engine_spec_set(copy, setting->name, setting->value);
    }
    return copy;
}

void engine_spec_free(EngineSpec *spec)
{
    if (!spec)
        return;
    g_free(spec->name);
    g_free(spec->program);
    g_ptr_array_unref(spec->arguments);
    g_array_unref(spec->settings);
    g_free(spec);
}

// The number of settings if there is none by this name.
static guint find_setting(const EngineSpec *spec, const char *name)
{
    guint i = 0;
    while (i < spec->settings->len &&
           g_ascii_strcasecmp(g_array_index(spec->settings, EngineSetting, i).name, name) != 0)
        i++;
    return i;
}

// A line break would let a value pass for a second command.
static char *copy_as_one_line(const char *text)
{
    return g_strdelimit(g_strdup(text), "\r\n", ' ');
}

void engine_spec_set(EngineSpec *spec, const char *name, const char *value)
{
    guint index = find_setting(spec, name);
    EngineSetting setting = {0};
    if (value)
        setting = (EngineSetting){copy_as_one_line(name), copy_as_one_line(value)};
    if (index < spec->settings->len)
        g_array_remove_index(spec->settings, index);
    if (value)
        g_array_insert_val(spec->settings, index, setting);
}

const char *engine_spec_get(const EngineSpec *spec, const char *name)
{
    guint index = find_setting(spec, name);
    return index < spec->settings->len ? g_array_index(spec->settings, EngineSetting, index).value
                                       : NULL;
}

char *engine_spec_name(const EngineSpec *spec)
{
    if (spec->name)
        return g_strdup(spec->name);
    if (spec->program)
        return g_filename_display_basename(spec->program);
    return spec->level ? g_strdup_printf(_("Teahouse level %d"), spec->level)
                       : g_strdup(_("Teahouse"));
}

static bool is_number(const char *text, guint64 max, guint64 *number)
{
    return g_ascii_string_to_unsigned(text, 10, 0, max, number, NULL);
}

static bool set_number(EngineSpec *spec, const char *key, const char *value)
{
    guint64 number;
    if (g_str_equal(key, "level") && is_number(value, LEVEL_MAX, &number))
        spec->level = (int)number;
    else if (g_str_equal(key, "nodes") && is_number(value, G_MAXINT64, &number))
        spec->nodes = number;
    else if (g_str_equal(key, "depth") && is_number(value, G_MAXINT16, &number))
        spec->depth = (int)number;
    else if (g_str_equal(key, "time") && is_number(value, G_MAXINT32, &number))
        spec->move_time = (int64_t)number;
    else if (g_str_equal(key, "patience") && is_number(value, G_MAXINT32, &number))
        spec->patience = (int64_t)number;
    else if (g_str_equal(key, "ranks") && is_number(value, 1, &number))
        spec->ranks = number ? RANKS_FROM_ONE : RANKS_FROM_ZERO;
    else
        return false;
    return true;
}

static bool set_dialect(EngineSpec *spec, const char *name)
{
    for (Dialect dialect = DIALECT_GOMOCUP; dialect <= DIALECT_UCCI; dialect++) {
        if (g_ascii_strcasecmp(name, dialect_name(dialect)) == 0) {
            spec->dialect = dialect;
            return true;
        }
    }
    return false;
}

static bool apply_word(EngineSpec *spec, const char *word)
{
    const char *equals = strchr(word, '=');
    if (!equals)
        return false;
    g_autofree char *key = g_strndup(word, (gsize)(equals - word));
    const char *value = equals + 1;
    if (g_str_has_prefix(key, OPTION_PREFIX) && key[strlen(OPTION_PREFIX)]) {
        engine_spec_set(spec, key + strlen(OPTION_PREFIX), value);
    } else if (g_str_equal(key, "arg")) {
        g_ptr_array_add(spec->arguments, g_strdup(value));
    } else if (g_str_equal(key, "name")) {
        g_free(spec->name);
        spec->name = g_utf8_make_valid(value, -1);
    } else {
        return g_str_equal(key, "dialect") ? set_dialect(spec, value)
                                           : set_number(spec, key, value);
    }
    return true;
}

// Whether the first word is a setting, rather than a program such as "/opt/a=b/engine".
static bool is_setting(const char *word)
{
    return word[strcspn(word, "=/")] == '=';
}

static bool apply_first_word(EngineSpec *spec, const char *word)
{
    if (is_setting(word))
        return apply_word(spec, word);
    if (word[strspn(word, "0123456789")] == '\0')
        return set_number(spec, "level", word);
    if (!g_str_equal(word, "teahouse"))
        spec->program = g_strdup(word);
    return true;
}

EngineSpec *engine_spec_parse(const char *text, GError **error)
{
    if (strchr(text, '/') && g_file_test(text, G_FILE_TEST_IS_REGULAR))
        return engine_spec_for_program(text); // A bare path needs no quotes, spaces or not.
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(text, NULL, &words, NULL)) {
        g_set_error(error, ENGINE_ERROR, ENGINE_ERROR_SPEC,
                    _("The engine “%s” is empty or has an unclosed quote."), text);
        return NULL;
    }
    g_autoptr(EngineSpec) spec = engine_spec_builtin(0);
    for (char **word = words; *word; word++) {
        if (!(word == words ? apply_first_word(spec, *word) : apply_word(spec, *word))) {
            g_set_error(error, ENGINE_ERROR, ENGINE_ERROR_SPEC,
                        _("“%s” is not a setting of an engine, or its value is out of range."),
                        *word);
            return NULL;
        }
    }
    return g_steal_pointer(&spec);
}

static void append_word(GString *text, const char *key, const char *value)
{
    if (!value)
        return;
    g_autofree char *word = g_strconcat(key, "=", value, NULL);
    g_autofree char *quoted = g_shell_quote(word);
    g_string_append_printf(text, " %s", quoted);
}

static void append_number(GString *text, const char *key, guint64 number)
{
    if (number)
        g_string_append_printf(text, " %s=%" G_GUINT64_FORMAT, key, number);
}

char *engine_spec_to_text(const EngineSpec *spec)
{
    g_autofree char *program = g_shell_quote(spec->program ? spec->program : "teahouse");
    GString *text = g_string_new(program);
    append_word(text, "name", spec->name);
    append_word(text, "dialect", dialect_name(spec->dialect));
    if (spec->ranks != RANKS_UNKNOWN)
        g_string_append_printf(text, " ranks=%d", spec->ranks == RANKS_FROM_ONE);
    append_number(text, "level", (guint64)spec->level);
    append_number(text, "nodes", spec->nodes);
    append_number(text, "depth", (guint64)spec->depth);
    append_number(text, "time", (guint64)spec->move_time);
    append_number(text, "patience", (guint64)spec->patience);
    for (guint i = 0; i < spec->arguments->len; i++)
        append_word(text, "arg", spec->arguments->pdata[i]);
    for (guint i = 0; i < spec->settings->len; i++) {
        const EngineSetting *setting = &g_array_index(spec->settings, EngineSetting, i);
        g_autofree char *key = g_strconcat(OPTION_PREFIX, setting->name, NULL);
        append_word(text, key, setting->value);
    }
    return g_string_free(text, FALSE);
}
