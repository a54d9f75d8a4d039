// What the keys do. They go by their place on the keyboard, so layouts and input methods do not
// matter.
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#include "app/shell/settings.h"

// The directions are clockwise, like SnakeDirection. Alone, a player may use either set.
typedef enum {
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_SECOND_UP,
    ACTION_SECOND_RIGHT,
    ACTION_SECOND_DOWN,
    ACTION_SECOND_LEFT,
    ACTION_GO,
    ACTION_PAUSE,
    ACTION_KEYS, // Those above have a key.
    ACTION_CLICK = ACTION_KEYS,
    ACTION_NONE,
} Action;

Action keys_action(Settings *settings, guint keycode);
// An action that had this key gets the other's old one, so that none is left without.
void keys_bind(Settings *settings, Action action, guint keycode);
void keys_reset(Settings *settings);
const char *keys_action_title(Action action);
// What is printed on the key. The caller frees it.
char *keys_label(Settings *settings, Action action);
