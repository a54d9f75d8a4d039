// The player's choices of how boards and moves look. All are in the settings group "board".
#pragma once

#include "app/shell/context.h"
#include "paint/diagram.h"

extern const FlagSetting move_numbers_setting;

BoardStyle appearance_style(Settings *settings);
Notation appearance_notation(Settings *settings);
// An AdwPreferencesGroup.
GtkWidget *appearance_preferences(Settings *settings);
// A small picture of one piece; blank when `art` is NULL.
GtkWidget *appearance_piece_icon(Settings *settings, const BoardArt *art, uint8_t piece, int size);
void appearance_set_icon_piece(GtkWidget *icon, const BoardArt *art, uint8_t piece);
