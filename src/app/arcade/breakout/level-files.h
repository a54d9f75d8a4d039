// Level sets on disk, and the settings that remember which game of Breakout was chosen.
#pragma once

#include "app/arcade/game.h"
#include "breakout/level_set.h"
#include "breakout/setup.h"

extern const ChoiceSetting breakout_mode_setting;
extern const ChoiceSetting breakout_difficulty_setting;

// At most `limit` bytes of any file.
GBytes *level_files_read_start(GFile *file, gsize limit, GError **error);
// Where the editor suggests saving. The caller frees it.
char *level_files_own_folder(void);
// The paths of the player's own sets and of those installed, by name.
GPtrArray *level_files_find(void);
// Tells the player of whatever is wrong with the file, unless `quietly`.
LevelSet level_files_load(Context *context, GFile *file, bool quietly);

// What is to be played: the classic game, the campaign or a set.
typedef struct {
    BreakoutSetup setup;
    LevelSet set;
} Collection;

// Falls back on the classic game if the chosen set is gone.
Collection collection_chosen(Context *context);
void collection_choose_set(Settings *settings, GFile *file);
// The caller frees it. NULL if none has been chosen.
char *collection_chosen_path(Settings *settings);
// How many of its levels the player has got past, at this difficulty.
int collection_progress(const Collection *collection, Context *context);
// Starts at that level, or at the first if it is past the end. The caller frees the result.
char *collection_settings(const Collection *collection, int level);
void collection_clear(Collection *collection);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Collection, collection_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelSet, level_set_clear)
