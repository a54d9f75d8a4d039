// Our own levels. Their names are marked for translation.
#pragma once

#include "breakout/level_set.h"

LevelSet campaign_levels(void);
// Three levels, an easy, a middling and a hard one, remade for a date given as YYYYMMDD.
LevelSet campaign_daily_levels(int date);
