// The page on which a game of Snake is chosen, and the settings that remember the choice.
#pragma once

#include "app/arcade/game.h"
#include "snake/setup.h"

extern const FlagSetting snake_ghost_setting;

const char *snake_mode_title(SnakeMode mode);
const char *snake_mode_description(SnakeMode mode);
const char *snake_speed_title(int speed);

char *snake_chosen_settings(Context *context);
Page *snake_chooser_new(Page *play_page);
