// The level editor. Its work is kept between visits, whether or not it has been saved to a file.
#pragma once

#include "app/shell/page.h"

Page *breakout_editor_new(Page *play_page);
