#include "players/engine_info.h"

static void free_option(void *data)
{
    EngineOption *option = data;
    g_free(option->name);
    g_free(option->initial);
    g_ptr_array_unref(option->choices);
    g_free(option);
}

EngineInfo *engine_info_new(const Rules *rules, const EngineSpec *spec)
{
    EngineInfo *info = g_new0(EngineInfo, 1);
    info->rules = rules;
    info->spec = engine_spec_copy(spec);
    info->options = g_ptr_array_new_with_free_func(free_option);
    return info;
}

void engine_info_free(EngineInfo *info)
{
    if (!info)
        return;
    engine_spec_free(info->spec);
    g_free(info->name);
    g_free(info->author);
    g_ptr_array_unref(info->options);
    g_free(info);
}

EngineOption *engine_info_add_option(EngineInfo *info, const char *name, EngineOptionKind kind,
                                     const char *initial)
{
    EngineOption *option = g_new0(EngineOption, 1);
    option->name = g_strdup(name);
    option->kind = kind;
    option->initial = g_strdup(initial);
    option->choices = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(info->options, option);
    return option;
}

static char plain(char letter)
{
    return letter == '_' ? ' ' : g_ascii_tolower(letter);
}

const EngineOption *engine_info_option(const EngineInfo *info, const char *name)
{
    for (guint i = 0; i < info->options->len; i++) {
        const EngineOption *option = info->options->pdata[i];
        size_t at = 0;
        while (name[at] && plain(name[at]) == plain(option->name[at]))
            at++;
        if (!name[at] && !option->name[at])
            return option;
    }
    return NULL;
}

bool engine_info_is(const EngineInfo *info, const char *part)
{
    return info->name && strstr(info->name, part);
}
