// One position's winning chances as a bar in the two sides' colours.
#pragma once

#include "app/board/board-game.h"

GtkWidget *chance_bar_new(const BoardGame *kind);
// The first side's share. Negative leaves the bar empty.
void chance_bar_show(GtkWidget *bar, int percent);
