// What an engine tells of itself.
#pragma once

#include "players/engine_spec.h"

typedef enum {
    ENGINE_OPTION_TEXT,
    ENGINE_OPTION_SWITCH, // "true" or "false".
    ENGINE_OPTION_NUMBER,
    ENGINE_OPTION_CHOICE,
    ENGINE_OPTION_BUTTON,
} EngineOptionKind;

// Give it a value with engine_spec_set().
typedef struct {
    char *name;
    EngineOptionKind kind;
    char *initial; // Never NULL.
    gint64 min;
    gint64 max;
    GPtrArray *choices; // Of strings.
} EngineOption;

typedef struct {
    const Rules *rules;
    EngineSpec *spec; // With the dialect and the rank numbering, once they are known.
    char *name;       // These two may be NULL.
    char *author;
    GPtrArray *options; // Of EngineOption.
} EngineInfo;

EngineInfo *engine_info_new(const Rules *rules, const EngineSpec *spec);
void engine_info_free(EngineInfo *info);
EngineOption *engine_info_add_option(EngineInfo *info, const char *name, EngineOptionKind kind,
                                     const char *initial);
// Letter case does not matter, nor whether words are joined by spaces or underscores. May be NULL.
const EngineOption *engine_info_option(const EngineInfo *info, const char *name);
// Whether the name that the engine gives holds `part`.
bool engine_info_is(const EngineInfo *info, const char *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EngineInfo, engine_info_free)
