// Saving and copying the game that a page shows.
#pragma once

#include "app/shell/page.h"
#include "tabletop/record.h"

// Borrowed, until the page next changes.
typedef struct {
    Record *record;
    const Game *position;
} ShownGame;

typedef ShownGame (*GameOfPage)(Page *page);

// Adds the actions save, save-as, copy and copy-position, and their menu items.
void save_install_actions(Page *page, const Rules *rules, GameOfPage game_of);
