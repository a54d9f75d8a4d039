// All that the window's shell sees of the arcade, besides sound/sound.h.
#pragma once

#include "app/shell/game-entry.h"

extern const GameEntry snake_entry;
extern const GameEntry breakout_entry;

// An AdwPreferencesPage for sound, motion and keys.
GtkWidget *arcade_preferences_page(Context *context);
// Opens a replay or a level set, or says what is wrong with it. False if the file is neither.
bool arcade_open_file(Context *context, GFile *file);
