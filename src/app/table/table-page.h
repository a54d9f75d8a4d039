// The screen where a board game is played.
#pragma once

#include "app/board/board-game.h"
#include "tabletop/record.h"

// For GameEntry.
Page *table_open(const GameEntry *entry, Context *context, const GameLaunch *launch);
void table_draw_preview(const GameEntry *entry, Context *context, cairo_t *cr, double width,
                        double height);
char *table_describe_progress(const GameEntry *entry, Context *context);

// Starts a game from the position, with the players last chosen, in place of the one in progress.
void table_play_from(Context *context, const Game *position);
