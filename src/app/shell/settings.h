// The user's settings: a key file that is saved on every change. A missing or bad value reads as
// its default, and keys that this version does not know are kept.
#pragma once

#include <glib-object.h>
#include <stdbool.h>

// Emits "changed" (no arguments) after any value changes, with "GROUP-KEY" as the signal's detail,
// and "save-failed" (const char *cause).
#define TYPE_SETTINGS (settings_get_type())
G_DECLARE_FINAL_TYPE(Settings, settings, APP, SETTINGS, GObject)

typedef struct {
    const char *group;
    const char *key;
    bool fallback;
} FlagSetting;

typedef struct {
    const char *group;
    const char *key;
    int fallback;
    int min;
    int max;
} NumberSetting;

// Stored by name, so that choices can be added or reordered. Read and written as an index.
typedef struct {
    const char *group;
    const char *key;
    int fallback;
    const char *const *names; // NULL-terminated.
} ChoiceSetting;

Settings *settings_new(const char *path);

bool settings_flag(Settings *self, const FlagSetting *setting);
void settings_set_flag(Settings *self, const FlagSetting *setting, bool value);
int settings_number(Settings *self, const NumberSetting *setting);
void settings_set_number(Settings *self, const NumberSetting *setting, int value);
int settings_choice(Settings *self, const ChoiceSetting *setting);
void settings_set_choice(Settings *self, const ChoiceSetting *setting, int index);
// NULL when unset. The caller frees it.
char *settings_text(Settings *self, const char *group, const char *key);
// NULL removes the key.
void settings_set_text(Settings *self, const char *group, const char *key, const char *value);
