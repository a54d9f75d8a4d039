// Shared by table-page.c (the match), table-panel.c (what is shown) and table-actions.c.
#pragma once

#include "app/board/game-board.h"
#include "app/board/move-list.h"
#include "app/board/status-card.h"
#include "app/table/player-card.h"
#include "app/table/table-page.h"
#include "players/match_driver.h"
#include "store/saved.h"

#define TYPE_TABLE (table_get_type())
G_DECLARE_FINAL_TYPE(Table, table, APP, TABLE, Page)

struct _Table {
    Page parent;
    const BoardGame *kind;
    MatchDriver *driver;
    SavedSlot slot;
    guint clock_timer;
    bool paused_by_player;
    int suggested_level; // After a run of wins or losses; otherwise 0.

    GameBoard *board;
    PlayerCard *far_player;
    PlayerCard *near_player;
    StatusCard *status;
    MoveList *moves;
    GtkWidget *entry;
    GtkWidget *pause_button;
};

static inline const Match *table_match(Table *self)
{
    return match_driver_match(self->driver);
}

// Takes the record. The game in progress goes to the library. If the rules refuse the record, says
// why and starts the usual game.
void table_start(Table *self, Record *record, const MatchSettings *settings);
// With the options last chosen, or against `opponent` of the command line unless that is NULL.
void table_start_as_chosen(Table *self, const char *opponent);
void table_play(Move move, gpointer table);

void table_build_panel(Table *self);
void table_show(Table *self);
void table_show_players(Table *self);

void table_install_actions(Table *self);
void table_enable_actions(Table *self);
