// What falls from bricks, and what it does.
#pragma once

#include "breakout/breakout.h"

enum { DROP_SPEED = 3 * PIXEL / 2, SHOT_SPEED = 8 * PIXEL };

typedef enum { BONUS_HELPS, BONUS_HARMS, BONUS_GAMBLES } BonusNature;

typedef struct {
    const char *name; // Marked for translation.
    BonusNature nature;
    int seconds; // 0 if it acts at once.
    int points;
} BonusInfo;

const BonusInfo *bonus_info(Bonus bonus);

// For each brick that breaks, even with BONUS_NONE.
void bonuses_release(BreakoutGame *game, Bonus bonus, int x, int y);
void bonuses_apply(BreakoutGame *game, Bonus bonus, SimEvents *events);
// Moves drops and shots, and runs effects down.
void bonuses_tick(BreakoutGame *game, SimEvents *events);
// Ends every effect and removes every drop and shot.
void bonuses_reset(BreakoutGame *game);
